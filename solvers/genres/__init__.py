"""One file for each genre, in a folder for each family. They are found, not registered."""
