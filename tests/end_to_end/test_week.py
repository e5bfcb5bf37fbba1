"""The scripted week of `benchmarks/week`, with a small class and answers of our own."""

from tests.support.benchmarks import run_benchmark, write_dataset


def test_a_class_gets_through_a_week(tmp_path):
    write_dataset(tmp_path)
    run_benchmark("week", tmp_path, tmp_path / "transcript", "--students", "8", "--brisk")
    assert "Most missed" in (tmp_path / "transcript" / "teacher.txt").read_text(encoding="utf-8")
