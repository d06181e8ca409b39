from collections import Counter

import arcgames
from arcgames.games import load_pack
from arcgames.records.report_picture import heat_map


def test_plays_of_a_renamed_level_are_counted_together(tmp_path, level_file):
    arcgames.export(level_file, tmp_path / "a.jsonl", frames=False)
    arcgames.export(level_file.rename(tmp_path / "renamed.yaml"), tmp_path / "b.jsonl", frames=False)
    assert [(row["pack"], row["cleared"]) for row in arcgames.report(tmp_path)["levels"]] == [("mine", 2)]


def test_a_heat_map_keeps_its_contrast_however_many_plays_there_are():
    level = load_pack("re86").levels[0]
    few, many = (heat_map(level, Counter({(9, 9): plays, (30, 9): 16 * plays})) for plays in (1, 1000))
    assert few.tobytes() == many.tobytes()
    assert sum(many.getpixel((47, 47))) < sum(many.getpixel((152, 47))) * 0.6
