from collections import Counter

from kaido.core.chance import Deck, Dice, secure_deal


def test_the_generator_gives_the_same_words_compiled_and_not():
    assert Dice(1).word() == 3647468943


def test_a_shuffle_gives_each_order_alike():
    dice, orders = Dice(0), Counter()
    for _ in range(6000):
        cards = list("abc")
        dice.shuffle(cards, 0, 3)
        orders["".join(cards)] += 1
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())  # four standard deviations


def test_named_cards_come_from_anywhere_and_the_rest_keep_their_order():
    deck = Deck("d", list("abcab"))
    assert deck.take(["b", "c", "b"])
    assert deck.peek(9) == ["a", "a"]


def test_a_draw_with_a_missing_card_takes_none():
    deck = Deck("d", list("abc"))
    assert not deck.take(["a", "b", "b"])
    assert deck.peek(9) == ["a", "b", "c"]


def test_cards_put_back_stay_under_through_a_shuffle():
    deck = Deck("d", list("abcdefgh"))
    deck.take(["a", "b"])
    deck.put_under("b")
    deck.put_under("a")
    deck.take(["a"])
    deck.shuffle(Dice(1))
    assert sorted(deck.peek(6)) == list("cdefgh") != deck.peek(6)
    assert deck.peek(9)[6:] == ["b"]


def test_a_secure_deal_holds_the_same_cards_in_another_order():
    deck = Deck("d", [str(number) for number in range(30)])
    first, second = (secure_deal([deck]).decks["d"] for _ in range(2))
    assert first != second
    assert sorted(first) == sorted(deck.cards)
