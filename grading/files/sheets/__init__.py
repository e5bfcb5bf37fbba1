"""CSV, TSV and XLSX, as rows of text."""
