"""Results as people see them: drawings, the report, overlays and files."""
