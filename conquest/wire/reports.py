"""A report as plain text, for a page that lays it out."""

from conquest.messages.catalogue import say
from conquest.model import Language, Message
from conquest.text import Report
from conquest.wire.rulings import Data


def report_data(report: Report, language: Language) -> Data:
    return {
        "subject": say(report.subject, language),
        "verdict": say(report.verdict, language),
        "tone": report.tone,
        "summary": say(report.summary, language),
        "reasons": [{"rule": each.rule, "text": say(each.message, language)} for each in report.reasons],
        "sections": [
            {
                "heading": say(section.heading, language),
                "decides": section.heading == Message("close.heading"),
                "rows": [
                    {"label": say(row.label, language), "value": say(row.value, language), "tone": row.tone}
                    for row in section.rows
                ],
                "notes": [say(note, language) for note in section.notes],
            }
            for section in report.sections
        ],
        "limits": say(Message("report.limits"), language),
    }
