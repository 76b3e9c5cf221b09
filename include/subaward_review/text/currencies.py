"""The one list of currencies: their codes, signs and names."""

import re

from subaward_review.text.words import remembered

# Each code, with the signs that only it uses, and then its names. Codes that are English words are left out.
_TABLE = """
USD US$ U.S.$ | us dollar, u.s. dollar, united states dollar, american dollar
EUR €         | euro
GBP £         | sterling, british pound
CAD C$ CA$ CAN$ CDN$ Can$ Cdn$ | canadian dollar
AUD A$ AU$    | australian dollar
NZD NZ$       | new zealand dollar
HKD HK$       | hong kong dollar
SGD S$ SG$    | singapore dollar
TWD NT$       | taiwan dollar
MXN MX$ Mex$  | peso
BRL R$        | reais
JPY ¥ ￥      | yen
CNY           | yuan, renminbi
RMB           |
INR ₹ Rs Rs.  | rupee
KRW ₩         | korean won
ZAR           | south african rand
SEK           | kronor, krona
NOK           | kroner, krone
CHF Fr. SFr.  | franc
ILS ₪         | shekel
NGN ₦         | naira
KES KSh Ksh   | shilling
UGX USh       |
TZS TSh       |
GHS ₵ GH₵     | cedi
PLN zł        | zloty
CZK Kč        | koruna
HUF           | forint
THB ฿         | baht
VND ₫         | vietnamese dong
UAH ₴         | hryvnia
RUB ₽         | ruble, rouble
BDT ৳         | taka
MYR           | ringgit
IDR Rp        | rupiah
ETB           | birr
ZMW           | kwacha
AED           | dirham
"""
_OTHER_CODES = "DKK ISK ARS CLP MWK RWF BWP XOF XAF EGP PKR LKR NPR QAR JOD MZN GTQ JMD TTD FJD BGN"
# Too short, or too like a word, to count anywhere but against a number: "R 1 200,00", "450 kr".
_BESIDE_A_NUMBER = {"R": "ZAR", "kr": "SEK", "kr.": "DKK", "Kr": "SEK", "Ft": "HUF", "RM": "MYR", "S/": "PEN"}
_BESIDE_A_NUMBER |= {code: code for code in ("PHP", "TRY", "PEN", "COP", "MAD", "RON", "SAR", "CRC")}
_BESIDE_A_NUMBER |= {"₱": "PHP", "₺": "TRY"}

_SIGNS = {code: code for code in _OTHER_CODES.split()}
_NAMES: dict[str, str] = {}
for _row in _TABLE.strip().splitlines():
    _signs, _names = _row.split("|")
    _SIGNS |= dict.fromkeys(_signs.split(), _signs[:3])
    _NAMES |= dict.fromkeys(filter(None, map(str.strip, _names.split(","))), _signs[:3])


def _any_of(spellings: dict[str, str]) -> str:
    """A pattern. It looks at the first letter before it tries them all."""
    firsts = re.escape("".join(sorted({spelling[0] for spelling in spellings})))
    return f"(?=[{firsts}])(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"


#: A pattern for any code or sign that may stand against a number, the bare dollar sign included.
SIGN = rf"(?:(?<![^\W\d])(?:{_any_of(_SIGNS | _BESIDE_A_NUMBER)})(?![^\W\d])|[$€£¥₹₩])"
#: A pattern for any currency's name, to be matched without regard to case.
NAME = rf"(?:{_any_of(_NAMES)})s?\b"

_NAMED = re.compile(rf"(?<![^\W\d])({_any_of(_SIGNS)})(?![^\W\d])|(?i:\b({_any_of(_NAMES)})s?\b)|(\$)")
_AROUND_DIGITS = re.compile(r"[-(\s]*([^\d\s(-]*)[-(\s]*\d[\d.,'\s]*?([^\d\s.,)-][^\d\s)-]*)?[-)\s]*")


@remembered
def currencies_in(text: str) -> list[str]:
    """The codes of the currencies that a text names, in order. A bare dollar sign is "$", and may be anyone's."""
    return [
        bare or (_SIGNS[sign] if sign else _NAMES[name.lower()]) for sign, name, bare in _NAMED.findall(text)
    ]


def foreign_currency(text: str) -> str | None:
    """The first currency but the US dollar that an amount, a heading or a sentence names."""
    if (amount := _AROUND_DIGITS.fullmatch(text[:60])) and not all(amount.groups()):
        for sign in amount.groups():
            if sign in _BESIDE_A_NUMBER:
                return _BESIDE_A_NUMBER[sign]
    return next((code for code in currencies_in(text) if code not in ("USD", "$")), None)
