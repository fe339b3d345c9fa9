"""One file for each variant. It applies to every genre that has what it needs."""
