"""What counts as the same text, name or figure. No browser is needed."""

import pytest

from rlbdd.browser.typed_values import has_taken
from rlbdd.ground.comparing import is_one_of, is_same, might_say, says
from rlbdd.language.words import is_named, stands

FIGURES = {
    "450": (
        ["$450.00", "450,00 €", "450 nights", "EUR 450", "+450"],
        [
            "4500",
            "1 450",
            "1'450",
            "0450",
            "INV-450",
            "450k",
            "450 million",
            "4.50",
            "450/500",
            "450.5",
        ],
    ),
    "$20.00": (
        ["$20", "Tea - $20.00", "US$20.00", "$20.00 USD"],
        [
            "-$20.00",
            "$-20.00",
            "−$20.00",
            "– $20.00",
            "($20.00)",
            "Due ($20.00)",
            "$20.00-",
            "€20.00",
            "20.00",
            "CA$20.00",
            "$120.00",
            "< $20.00",
            "Fee ≤ $20.00",
            ">$20.00",
            "~$20",
        ],
    ),
    "-20": (
        ["−20", "(20.00)", "20.00-", "20,00 €-", "Due: ($20.00)", "-$20.00"],
        ["20", "10-20", "Tea - 20", "Post ($20.00)", "(20)"],
    ),
    "1234.50": (
        ["1 234,50", "1'234.50", "1.234,50 €", "$1,234.50", "1\u202f234,50 €"],
        ["1,234.51", "123450", "11 234,50"],
    ),
    "1.5": (["1,5", "$1.50", "1,50 €"], ["1.500", "1.500 €", "1,500", "1.5.2", "11.5", "1.50"]),
    "1500": (["1,500", "1.500 €", "1 500", "1.500,00"], ["1.500", "1,500 €", "1.5"]),
    "1.500": (["1.500"], ["1.5", "1.50", "1500"]),
    "1.1": (["Version 1.1"], ["1.10", "1.1.0"]),
    "01234": (["Zip 01234"], ["1234", "001234"]),
    "5%": (["5 %", "5.0%", "Tax (5%)"], ["5", "15%", "0.5%", "-5%"]),
    "2": (["Items (2)"], ["(2)", "2:30", "#2", "2026-02-02"]),
}
TEXTS = {
    "Paid": (
        ["Status: paid.", "No\nPaid", "(Paid)"],
        [
            "Unpaid",
            "Un-paid",
            "Not paid",
            "Not\npaid",
            "not yet paid",
            "hasn’t been paid",
            "no longer paid",
            "Nicht paid",
            "Never fully paid",
        ],
    ),
    "Not paid": (["Not paid", "It is not\npaid"], ["Cannot paid"]),
    "3 results": (
        ["3 results", "Page 1\n3 results"],
        ["13 results", "1.3 results", "-3 results", "2–3 results"],
    ),
    "300 results": (["Page 1\n300 results"], ["1 300 results", "1,300 results"]),
    "Total $7": (
        ["Total\n$7.00", "Total $7."],
        ["Total $7.50", "Total $70", "Subtotal $7", "Total $7-"],
    ),
    "450": (["$450.00", "Order #450"], ["-$450.00", "$1,450.00", "$450.10"]),
    "ann@x.org": (["To ann@x.org."], ["jo.ann@x.org", "ann@x.org.uk"]),
    "INV-": (["INV-12"], ["XINV-12"]),
    "Acme": (["Acme's invoice", "Acme20481024", "Acme Holdings"], ["Acmeville", "Acme-Labs"]),
    "支付": (["已支付"], ["未支付"]),
}
NAMES = {
    "Acme": (
        [
            "ACME",
            "Acme $3.00",
            "Acme - $3.00",
            "2 × Acme",
            "Acme · Paid",
            "Acme <a@b.org>",
            "★ Acme",
            "/acme/",
            "@acme",
            "INV-1\nClient: Acme",
        ],
        [
            "Acme Holdings",
            "Acme (UK)",
            "Acme (2)",
            "Acme, Inc.",
            "Acme - Europe",
            "Acme 2",
            "New Acme",
            "Re: Acme",
            "Not\nAcme",
            "Acme & Sons",
        ],
    ),
    "Ann Lee": (["Ann\nLee\n333"], ["Ann Lee-Smith", "Mary Ann Lee", "Ann\nLee-Smith"]),
    "INV-1": (["INV-1"], ["INV-10", "INV-1-A"]),
    "12": (["#12"], ["Room 12", "112"]),
}


def _wrong(test, cases):
    return [
        (wanted, shown)
        for wanted, sides in cases.items()
        for is_so, texts in zip((True, False), sides, strict=True)
        for shown in texts
        if test(shown, wanted) is not is_so
    ]


def test_a_figure_is_said_only_with_its_sign_unit_and_size():
    assert _wrong(says, FIGURES) == []


def test_a_text_stands_only_as_itself():
    assert _wrong(stands, TEXTS) == []


def test_a_name_is_whole():
    assert _wrong(lambda shown, name: is_named(shown.split("\n"), name), NAMES) == []


def test_a_check_against_a_text_fails_on_all_that_its_twin_accepts():
    for wanted, (accepted, _) in (FIGURES | TEXTS).items():
        assert all(might_say(shown, wanted) for shown in accepted if says(shown, wanted))


def test_a_currency_in_a_box_of_its_own_goes_with_one_figure():
    assert is_one_of(["3", "$", "360.00"], "$ 360.00")
    assert is_one_of(["360,00", "€", "Paid"], "360 €")
    assert not is_one_of(["3", "$", "360.00"], "$3")
    assert not is_one_of(["$", "-360.00"], "$360")


def test_a_last_zero_may_be_left_out_of_a_quantity_and_not_of_a_version():
    assert says("7.50", "7.5", "Unit price")
    assert not says("7.50", "7.5", "Firmware")


@pytest.mark.parametrize(
    ("content", "text"),
    [("Ann Lee-Smith", "Ann Lee"), ("Not sent", "sent"), ("3 of 5", "3"), ("007", "7"), ("x", "")],
)
def test_a_field_holds_no_part_of_its_value(content, text):
    assert not is_same(content, text)


def test_a_field_may_format_what_is_typed_and_not_change_it():
    typed = {
        "45": (
            ["45.00", "$45.00", "45,00 €", "45 kg", "45.000"],
            ["0.45", "4.5", "4", "", "-45", "450"],
        ),
        "-1.5": (["-1.50", "-1,5"], ["1.5", "-15", "15"]),
        "2025550143": (
            ["(202) 555-0143", "+1 202 555 0143", "202 555 0143"],
            ["(202) 555-014_", "202555"],
        ),
        "4242424242424242": (["4242 4242 4242 4242"], ["4242 4242 4242 424"]),
        "01234": (["01234", "01-234"], ["1234"]),
        "2030-06-05": (["06/05/2030", "5 June 2030"], ["2030-05-06", "20/30/0605"]),
        "O'Neil & Co": (["O'NEIL & CO"], ["ONeil  Co", "O'Neil & C"]),
        "": (["", "(___) ___", "0.00"], ["Acme"]),
    }
    assert _wrong(has_taken, typed) == []
