"""Builds the site into dist/web, and a zip of it."""

from build.package import archives, tools
from build.web import site


def main() -> None:
    site.write(site.site_files(), site.SITE)
    archives.pack(site.SITE, site.ARCHIVE)
    tools.say(f"Wrote {site.SITE} and {site.ARCHIVE}")


if __name__ == "__main__":
    tools.main(main)
