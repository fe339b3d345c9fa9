from dataclasses import replace

import pytest

import puzzlelens
from puzzlelens.pipeline import runner, surveys
from puzzlelens.pipeline.pool import Pool
from samples import SAMPLES, Style, booklet, pages, picture_pdf, scan
from vision.ocr import tesseract

NAMES = ["tapa", "nurikabe", "nurikabe-2", "nurikabe-3", "masyu"]


def solved(file):
    run = puzzlelens.solve(file, jobs=2)
    return [replace(result, seconds=0) for result in run.results], run.failures


def written(tmp_path):
    (tmp_path / "b.pdf").write_bytes(booklet(NAMES, Style(cell=34), cover=False))
    return tmp_path / "b.pdf"


def test_a_section_runs_on_over_batches(tmp_path, monkeypatch):
    file = written(tmp_path)
    whole, _ = solved(file)
    assert [result.status for result in whole] == ["solved"] * len(NAMES)
    assert len({result.page for result in whole if result.genre == "nurikabe"}) > 1
    monkeypatch.setattr(runner, "BATCH_PAGES", 1)
    monkeypatch.setattr(surveys, "CONTEXT_PAGES", 0)
    assert solved(file) == (whole, [])


def test_a_worker_that_dies_costs_only_its_page(tmp_path, monkeypatch):
    file = written(tmp_path)
    whole, _ = solved(file)
    last, submit = whole[-1].page, Pool.submit

    def deadly(pool, task, *args, patience):
        if task.endswith("survey_page") and args[-1] == last:
            task, args = "os:_exit", (9,)
        return submit(pool, task, *args, patience=patience)

    monkeypatch.setattr(Pool, "submit", deadly)
    results, [failure] = solved(file)
    assert results == [result for result in whole if result.page != last]
    assert (failure.page, "died" in str(failure)) == (last, True)


@pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
def test_the_pages_of_a_scan_are_recognised_together(tmp_path, monkeypatch):
    sheets = pages(booklet(NAMES, Style(cell=34), cover=False), 200)[:2]
    (tmp_path / "scan.pdf").write_bytes(picture_pdf([scan(sheet, 1) for sheet in sheets]))
    tasks, submit = [], Pool.submit
    monkeypatch.setattr(Pool, "submit", lambda pool, task, *a, **k: tasks.append(task) or submit(pool, task, *a, **k))
    results, failures = solved(tmp_path / "scan.pdf")
    assert ({result.page for result in results}, failures) == ({1, 2}, [])
    assert [result.answer for result in results] == [SAMPLES[name].answer for name in NAMES[: len(results)]]
    assert sum(task.endswith("set_sheets") for task in tasks) == 1
