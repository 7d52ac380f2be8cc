"""A run of practice questions."""

from random import randrange

from conquest import files
from conquest.model import Message
from conquest.paths import ASSETS
from conquest.teaching.lesson import Lesson, Topic
from conquest.teaching.practice import ASKED, deal, next_rule
from conquest.teaching.progress import Progress
from conquest.teaching.reference import reference
from conquest.widgets.column import Column
from conquest.widgets.controls import Button
from conquest.window.app import App
from conquest.window.learning import sidebar
from conquest.window.learning.classroom import Classroom, note_progress

_SEEDS = 100_000


class Practice:
    """Question follows question from `seed` on. Only the first answer to each is scored."""

    def __init__(self, app: App, seed: int | None = None) -> None:
        self._app = app
        self._kit = files.load(ASSETS / "practice.yaml")
        self._seed = randrange(_SEEDS) if seed is None else seed
        self._topic: Topic | None = None
        self._scores: list[bool] = []
        self._scored: Classroom | None = None
        self._progress = Progress.load()

    def ask(self) -> None:
        """Dealt in the background, as a march-out may take a second. A later call overrides this one."""
        app, asked_from = self._app, self._app.workspace
        self._seed += 1
        seed, rule = self._seed, next_rule(self._seed, self._progress.owed, self._topic)

        def show(lesson: Lesson) -> None:
            if app.workspace is asked_from and seed == self._seed:
                Classroom(
                    app, lesson, self._draw, self.ask, self._score, name=Message("action.practice")
                ).enter()

        app.background.run(Message("practice.dealing"), lambda: deal(self._kit, seed, rule), show)

    def _choose(self, topic: Topic | None) -> None:
        self._topic = topic
        self.ask()

    def _score(self, room: Classroom) -> None:
        if room is not self._scored:
            self._scored = room
            self._scores.append(room.passed)
            (rule,) = room.lesson.rules
            self._progress = self._progress.with_answer(rule, room.passed)
            note_progress(self._app, lambda progress: progress.with_answer(rule, room.passed))

    def _draw(self, room: Classroom, column: Column) -> None:
        sidebar.draw_exits(self._app, column)
        column.gap()
        topics = {None: Message("practice.all")} | {topic: Message(f"practice.{topic}") for topic in ASKED}
        column.choice("practice.topic", topics, self._topic, self._choose, per_row=2)
        right, streak = sum(self._scores), [*reversed(self._scores), False].index(False)
        score = Message("practice.score", right=right, count=len(self._scores))
        if streak > 1:
            score = Message("practice.streak", score=score, streak=streak)
        column.note(score if self._scores else Message("practice.welcome"))
        sidebar.draw_task(room, column)
        if room.is_over:
            rule = reference()[room.lesson.rules[0]]
            sidebar.draw_outcome(room, column, Message("practice.about", rule=rule.id, title=rule.title))
            column.buttons(
                Button(Message("practice.next"), self.ask, primary=True, tip="Enter", id="lesson.next")
            )
        else:
            sidebar.draw_help(room, column)
        if self._progress.owed:
            column.heading(Message("practice.owed"))
            sidebar.draw_rules(self._app, column, self._progress.owed)
