"""The players' animals and colours, which no Spot or square has."""

from typing import NamedTuple

from playpress.content.model.art import Emoji, Icon
from playpress.content.model.words import Words


class Player(NamedTuple):
    """The animal and the colour that mark one seat's pieces."""

    animal: str
    emoji: str
    colour: str
    own_name: str = ""
    picture: Icon | None = None

    @property
    def face(self) -> Icon:
        """What its pieces show: the player's own picture, or else the animal."""
        return self.picture or Emoji(self.emoji)

    def name(self, words: Words) -> str:
        """Give the player's own name, or else the animal's in the game's words."""
        return self.own_name or words(f"players.{self.animal}")


PLAYERS = (
    Player("fox", "🦊", "#27325c"),
    Player("panda", "🐼", "#f48fb8"),
    Player("frog", "🐸", "#7a4a2b"),
    Player("owl", "🦉", "#7fdcd3"),
    Player("rabbit", "🐰", "#e9701c"),
    Player("pig", "🐷", "#4a4f57"),
    Player("koala", "🐨", "#c9e265"),
    Player("monkey", "🐵", "#c9b6f2"),
)
