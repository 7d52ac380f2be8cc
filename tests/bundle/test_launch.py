from bundle.launch import launch
from conquest.i18n.catalogue import say
from conquest.widgets.sdl import waiting_events
from conquest.window.window import Window


def test_a_bad_file_dropped_on_the_icon_is_refused_in_the_window(tmp_path, monkeypatch):
    said = []

    def one_frame(window):
        window.step(waiting_events())
        said.extend(say(paragraph, "en") for paragraph in window.app.dialog.paragraphs)
        window.close()

    monkeypatch.setattr(Window, "run", one_frame)
    (tmp_path / "broken.yaml").write_text("regiments: [")
    assert launch([str(tmp_path / "broken.yaml")]) == 0
    assert "broken.yaml" in said[0]


def test_a_missing_file_is_refused_on_the_console(tmp_path, capsys):
    assert launch([str(tmp_path / "gone.yaml")]) == 2
    assert "gone.yaml" in capsys.readouterr().err
