"""`generate --seed N [--scenario NAME] OUT.yaml`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from conquest import files
from conquest.cli.command import Command, Reply, helps, save_work
from conquest.files.table.scenarios import find_scenario
from conquest.files.user.club import Club, load_club
from conquest.files.yaml import scalars
from conquest.files.yaml.reading import read_value
from conquest.files.yaml.spellings import Names, hint
from conquest.game.open_table import OpenTable
from conquest.model import BadInput, Battlefield, Language, Message, Piece, edits, limits
from conquest.model.objectives import Scenario
from conquest.model.terrain import Cupboard
from conquest.report import Report, Section
from conquest.setup.check.picture import check_picture
from conquest.setup.check.report import check_report, finding_data
from conquest.setup.check.rules import check_table
from conquest.setup.cupboard import fitted
from conquest.setup.fair.generator import fresh_seed, generate, limited_to
from conquest.setup.fair.report import generated_report, pieces_section
from conquest.setup.fair.scenarios import laid_out, set_out


def _add_arguments(parser: ArgumentParser, language: Language) -> None:
    help_of = helps("generate.argument", language)
    parser.add_argument("out", metavar="OUT.yaml", type=Path, help=help_of("out"))
    parser.add_argument("--seed", metavar="N", type=int, help=help_of("seed"))
    parser.add_argument("--scenario", metavar="NAME", action="append", default=[], help=help_of("scenario"))
    parser.add_argument("--as-published", action="store_true", help=help_of("as_published"))
    parser.add_argument("--from", metavar="FILE", dest="start", type=Path, help=help_of("from"))
    parser.add_argument("--table", metavar="72x48", help=help_of("table"))
    parser.add_argument("--pieces", metavar="N", type=int, help=help_of("pieces"))
    parser.add_argument("--presets", metavar="ID,ID", help=help_of("presets"))
    parser.add_argument("--club", metavar="FILE", type=Path, help=help_of("club"))


def _run(arguments: Namespace) -> Reply:
    scenarios = [find_scenario(name) for name in arguments.scenario]
    layout = next((scenario for scenario in reversed(scenarios) if scenario.is_layout), None)
    club = load_club(arguments.club) if arguments.club else Club()
    work = _start(arguments, scenarios, club)
    seed: int | None = None
    if arguments.as_published:
        report = _published(work, layout, club.cupboard)
    else:
        seed = fresh_seed() if arguments.seed is None else arguments.seed
        report = _generated(work, layout, seed, arguments, club.cupboard)
    table = work.table
    findings = check_table(table, tournament=True)
    notes = [Message("generate.written", file=str(arguments.out))]
    notes += [Message("generate.from_layout", name=layout.name)] if layout and seed is not None else []
    notes += [Message("scenario.approximate")] if any(scenario.approximate for scenario in scenarios) else []
    sections = *report.sections, pieces_section(table), Section(Message("generate.notes"), notes=tuple(notes))
    data = {
        "file": str(arguments.out),
        "seed": seed,
        "scenario": table.scenario,
        "pieces": [piece.id for piece in table.terrain],
        "findings": [finding_data(finding, arguments.lang) for finding in findings],
    }
    save_work(work, arguments.out)
    return Reply(replace(report, sections=sections), data, table, lambda: check_picture(table, findings))


def _start(arguments: Namespace, scenarios: list[Scenario], club: Club) -> OpenTable:
    """The table before any terrain is chosen."""
    work = OpenTable.load(arguments.start) if arguments.start else OpenTable(club.settings)
    if arguments.table:
        sides = scalars.pair(scalars.length(limits.TABLE_SIDE))
        work.do(edits.Resize(read_value(arguments.table, "--table", sides)))
    for scenario in scenarios:
        work.do(edits.Rename(work.table.name or scenario.name))
        if not scenario.is_layout:
            work.do(edits.SetScenario(scenario))
    return work


def _published(work: OpenTable, layout: Scenario | None, cupboard: Cupboard) -> Report:
    if layout is None:
        raise BadInput(Message("generate.needs_layout"))
    edit, notes = laid_out(work.table, layout, cupboard)
    work.do(edit)
    report = check_report(check_table(work.table, tournament=True), tournament=True)
    return replace(report, sections=(Section(Message("cupboard.title"), notes=notes),) if notes else ())


def _generated(
    work: OpenTable, layout: Scenario | None, seed: int, arguments: Namespace, cupboard: Cupboard
) -> Report:
    presets: Iterable[Piece] = _presets(arguments.presets, cupboard)
    if layout and not arguments.presets:
        nearest = {piece.preset for piece in fitted(set_out(Battlefield(), layout), cupboard)[0].terrain}
        presets = [preset for preset in cupboard if preset.id in nearest] if cupboard else layout.terrain
    if cupboard:
        presets = limited_to(presets, cupboard, work.table)
    result = generate(work.table, presets, seed, arguments.pieces)
    if result.table is None:
        raise BadInput(Message("generate.refused"), *(reason.message for reason in result.reasons))
    work.do(edits.LayTerrain(result.table.terrain, layout))
    return generated_report(result)


def _presets(listed: str | None, cupboard: Cupboard) -> tuple[Piece, ...]:
    known = {preset.id: preset for preset in cupboard} or files.load_presets().pieces
    if not listed:
        return tuple(known.values())
    names, chosen = Names(known), {}
    for word in listed.replace(",", " ").split():
        if (preset_id := names.find(word)) is None:
            raise BadInput(Message("generate.unknown_preset", name=word, hint=hint(word, known)))
        chosen[preset_id] = known[preset_id]
    return tuple(chosen.values())


COMMAND = Command("generate", _add_arguments, _run, is_ruling=True, updates="start")
