"""The game in a browser. No other package knows of one. The page's own scripts are in build/web/page."""
