"""The page: state into HTML and SVG. Only `dom` touches the browser."""
