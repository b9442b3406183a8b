"""The command language: a typed line becomes a request and its dice."""
