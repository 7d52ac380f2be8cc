"""The questions that players can ask."""

from typing import Any

from conquest.rulings.charge.question import Charge
from conquest.rulings.clash.question import Clash
from conquest.rulings.march_out.question import WayOut
from conquest.rulings.move.question import March
from conquest.rulings.question import Question
from conquest.rulings.sight.question import Sight
from conquest.rulings.volley.question import Volley

# Each gets a command, and a button on a regiment's card in the window and on phones.
QUESTIONS: tuple[type[Question[Any]], ...] = (Sight, Volley, March, Charge, WayOut, Clash)
