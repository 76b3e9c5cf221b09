import pytest

from subaward_review.readers.prices import find_price


@pytest.mark.parametrize(
    ("description", "dollars", "quantity", "unit_dollars"),
    [
        ("Data loggers, qty 4", 10000, 4, None),
        ("LOGGER QTY:4", 10000, 4, None),
        ("LOGGER QTY4", 10000, 4, None),
        ("Logger, quantity of twelve", 10000, 12, None),
        ("Loggers 4 @ $2,500", 10000, 4, 2500),
        ("LOGGER 4 @ 2500.00", 10000, 4, 2500),
        ("LOGGER 4 EA @ 2,500.00", 10000, 4, 2500),
        ("Loggers, 4 x $2,500", 10000, 4, 2500),
        ("Loggers, $2,500 x 4", 10000, 4, 2500),
        ("Pumps, 5 units at $2,598.00 each", 12990, 5, 2598),
        ("Pumps, 5 units at $2,000 each plus freight", 10450, 5, 2000),
        ("Field laptops at $1,900 apiece", 7600, None, 1900),
        ("Pumps, unit price USD 2,400", 9600, None, 2400),
        ("Three pumps at $2.5k each", 7500, 3, 2500),
        ("Two benchtop centrifuges", 9000, 2, None),
        ("Two -80 freezers for the biobank", 19000, 2, None),
        ("Two 4-channel oscilloscopes", 9000, 2, None),
        ("Purchase of three (3) incubators", 9000, 3, None),
        ("Twenty-four tablets for enumerators", 9000, 24, None),
        ("Half a dozen weather stations", 9000, 6, None),
        ("Dell: 6 Latitude laptops", 9000, 6, None),
        ("A pair of syringe pumps", 9000, 2, None),
        ("Syringe pump x3", 9000, 3, None),
        ("SYRINGE PUMP X3", 9000, 3, None),
        ("Latitude 5440 x6", 9000, 6, None),
        ("Wave buoys, three bought", 9000, 3, None),
        ("Data loggers, lot of 8", 8000, 8, None),
        ("3x syringe pump", 9000, 3, None),
        ("Syringe pumps (3)", 9000, 3, None),
        ("PUMP SYRINGE 4 EA", 9000, 4, None),
        ("Two hundred sensors", 9000, 200, None),
        ("Laptops, a dozen", 9000, 12, None),
        ("Radios, 25 sets", 9000, 25, None),
        ("Centrifuges: 3", 9000, 3, None),
        ("Latitude laptop (12)", 9000, 12, None),
        ("10 Dell OptiPlex 7010", 9000, 10, None),
        ("Laser, 1 unit", 9000, 1, None),
        ("Centrifuge, 50% deposit on a price of $9,000", 4500, None, 9000),
    ],
)
def test_a_count_and_a_price_are_read_in_any_spelling(description, dollars, quantity, unit_dollars):
    price = find_price(description, dollars * 100)
    assert price[:2] == (quantity, unit_dollars and unit_dollars * 100)
    assert price.words
    assert price.words in description


@pytest.mark.parametrize(
    "description",
    [
        "OSCILLOSCOPE 4CH 1GHZ",
        "96-well thermal cycler",
        "96 well plate reader for assays",
        "4x4 utility vehicle",
        "Optical table 4 x 8",
        "Eppendorf 5810 R centrifuge",
        "10x Genomics Chromium controller",
        "40x objective",
        "Two-photon microscope",
        "Two photon microscope for imaging neurons",
        "Four channel amplifier",
        "Server with 4 GPUs",
        "GPU server, 4x A100 cards",
        "Workstation with RTX 6000 x2",
        "InSight X3",
        "MARKFORGED X7",
        "14 passenger shuttle bus",
        "ThinkPad X1 laptop",
        "2024 Ford Transit van",
        "Sensor cartridges, pack of 12",
        "Microscope, instalment 2 of 3",
        "Microscope, 3 payments of $3,000",
        "Pickup truck (2024)",
        "25 HP outboard motor",
        "Microscope with 2 sets of objectives",
        "Microscope and 2 sets of objectives",
        "Laser @ 532 nm",
        "Spectrometer, 3 years warranty",
        "",
    ],
)
def test_a_size_a_model_a_part_or_an_instalment_is_no_count(description):
    assert find_price(description, 900000) == (None, None, "")


def test_the_price_of_an_accessory_is_not_the_price_of_the_item():
    assert find_price("Centrifuge with 2 rotors at $900 each", 1400000).unit_price_cents is None
    assert find_price("Centrifuge and 2 rotors at $900 each", 1400000).unit_price_cents is None


def test_a_credit_is_read_like_the_charge():
    assert find_price("Returned pumps, 4 @ $2,500", -1000000)[:2] == (4, 250000)
