#!/usr/bin/env python3
"""Cuts the game's fonts down to the characters that it shows.

Needs fontTools (pip install fonttools), and Debian's fonts-inter, fonts-league-spartan and fonts-noto-cjk.
"""

from dataclasses import dataclass
from pathlib import Path

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SYSTEM_FONTS = Path("/usr/share/fonts")
LANGUAGES = HERE.parent / "languages"

# Accented letters are for players' own names; the signs are used by the code itself.
LATIN = {chr(code) for code in [*range(0x20, 0x7F), *range(0xC0, 0x100)]} | set("·…□✓→‘’“”–—¡¿")


@dataclass
class Source:
    font: TTFont
    units: int
    characters: set[str]


def cut(sources: list[Source], name: str, path: Path) -> None:
    """Writes only outlines and widths, on a coarser grid, which compresses far better."""
    units = max(source.units for source in sources)
    names: dict[int, str] = {}
    outlines = {".notdef": T2CharStringPen(0, None).getCharString()}
    metrics = {".notdef": (0, 0)}
    for source in sources:
        glyphs = source.font.getGlyphSet()
        scale = units / source.font["head"].unitsPerEm
        for code, old in sorted(source.font.getBestCmap().items()):
            if chr(code) in source.characters and code not in names:
                # A font need not spell out a standard name, such as "A" or "comma".
                new = names[code] = UV2AGL.get(code, f"g{len(names)}")
                pen = T2CharStringPen(None, glyphs)
                glyphs[old].draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
                outlines[new] = pen.getCharString()
                metrics[new] = (round(glyphs[old].width * scale), 0)

    first = sources[0].font
    # The Open Font License asks that a changed font go by another name.
    family = f"Gridforge-{name}"
    font = FontBuilder(units, isTTF=False)
    font.setupGlyphOrder(list(outlines))
    font.setupCharacterMap(names)
    font.setupCFF(family, {}, outlines, {})
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=units, descent=-units // 4)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "copyright": first["name"].getDebugName(0)})
    font.setupOS2()
    font.setupPost()
    font.updateHead(created=first["head"].created, modified=first["head"].created)
    font.font.recalcTimestamp = False
    font.save(path)


def find(name: str, number: int = -1) -> TTFont:
    return TTFont(next(SYSTEM_FONTS.rglob(name)), fontNumber=number)


def table(path: Path) -> dict[str, str]:
    rows = (line.split("\t", 1) for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {row[0]: row[1] for row in rows if len(row) == 2}


def characters_in(*tables: Path) -> set[str]:
    return {character for path in tables for text in table(path).values() for character in text}


def main() -> None:
    latin = LATIN | characters_in(LANGUAGES / "en/strings.tsv")
    cut([Source(find("Inter-Medium.otf"), 512, latin)], "latin", HERE / "latin.otf")
    cut([Source(find("Inter-Bold.otf"), 512, latin)], "latin-bold", HERE / "latin-bold.otf")
    # Titles take any other character from the bold font.
    titles = {character for character in latin if character.isascii()} | set("·×’")
    cut([Source(find("LeagueSpartan-Bold.otf"), 512, titles)], "display", HERE / "display.otf")

    own_names = []
    for folder in sorted(folder for folder in LANGUAGES.iterdir() if folder.name != "en"):
        rules = table(folder / "rules.tsv")
        file, number, units = rules["font"].split()
        font = find(file, int(number))
        shown = characters_in(folder / "strings.tsv", folder / "names.tsv") | set(rules["thousands"])
        cut([Source(font, int(units), shown - latin)], folder.name, folder / "font.otf")
        own_names.append(Source(font, int(units), set(rules["name"]) - latin))
    cut(own_names, "language-names", HERE / "language-names.otf")


if __name__ == "__main__":
    main()
