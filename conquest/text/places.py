"""Where a regiment stands, in words."""

from conquest.geometry.plane import Point
from conquest.model import Message, Pose


def point_words(point: Point) -> Message:
    return Message("march_out.point", x=point[0], y=point[1])


def pose_words(pose: Pose) -> Message:
    return Message(
        "march_out.pose", at=point_words(pose.at), facing=round(pose.facing, 1) % 360, files=pose.files
    )
