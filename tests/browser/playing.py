from rlbdd.bdd.phrases import read
from rlbdd.bdd.player import Player
from rlbdd.browser.session import Session


def played(browser, site, *lines, patience=3):
    player = Player(Session(browser), site.url, patience)
    play(player, *lines)
    return player


def play(player, *lines):
    for line in lines:
        player.play(*read(line))
