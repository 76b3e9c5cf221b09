"""The words around a sum of money that say what it is."""

from subaward_review.agreements.cues import FORMER, INDIRECT, SUBAWARD, Cue

LOWER_TIER = (
    rf"(?:(?:each|every|any|per|a|an|single|individual|one) (?:[\w-]+ ){{0,3}}(?:{SUBAWARD}|subs?\b|consorti)"
    rf"|{SUBAWARD}s\b|(?:lower|second|third)[- ]tier|subcontract (?:costs?|amounts?|expens))"
)
_BASE = rf"mtdc|modified total|\bbase\b|{INDIRECT}|exclu"
EQUIPMENT = r"equipment|capitali[sz]|capital (?:asset|item|expend)|durable|tangible|useful life"
_LIMIT = (
    r"(?:in excess of|exceed\w*|over|above|beyond|more than|greater than|up to|first|capped at"
    r"|limited to|after|past|extent of|maximum of)"
)
CATEGORY = (
    r"travel|consultant|tuition|supplies|stipend|publication"
    r"|per (?:day|hour|night|person|trip|participant)|meals?\b|lodging|honorari"
)
FUNDS = (
    r"(?<!without )(?<!not )(?<!un)(?<!de)(?<!de-)obligat|\bfunded\b|\bfunding (?:to date|so far)|\ballot|releas|encumb"
    r"|\bfund(?:s|ing)? (?:currently |now |presently )?(?:available|authorized|provided|awarded)"
)

CUES = (
    Cue(
        "other",
        13,
        r"insur|(?<!'s )(?<!maximum )(?<!total )liability|occurrence|\baggregate limit|coverage|indemn"
        r"|deductible|\bbond\b",
    ),
    Cue(
        "other",
        13,
        r"\baudit|expends|simplified acquisition|micro-? ?purchase|ffata|transparency act|penalt"
        r"|gross revenue",
    ),
    Cue(
        "other",
        13,
        r"\b(?:bids?|quotes|quotations|competiti\w+|sole[- ]source|receipts?|documentation"
        r"|interest earned|petty)\b",
    ),
    Cue(
        "salary_cap",
        12,
        r"salary (?:rate )?(?:cap|limit)|executive level"
        r"|\bsalar\w+[^@]{0,80}(?:in excess of|exceed|above|capped|limited)[^@]{0,20}@",
    ),
    Cue(
        "cost_share",
        12,
        r"cost[- ]?shar|(?<!to )\bmatch(?:ing)?\b|in-kind|non-federal (?:share|funds|sources)",
        unless=r"\b(?:no|not|without|exclu\w+) (?:\w+ )?(?:cost[- ]?shar|match)",
    ),
    Cue(
        "subcontract_cap",
        12,
        rf"(?:first|initial) @[^;]{{0,40}}(?:{SUBAWARD}|{LOWER_TIER})|@ (?:of|on|per|for) {LOWER_TIER}"
        rf"|{SUBAWARD} (?:portion|amount|share|part) (?:of|in|included in) (?:the )?(?:mtdc|base)[^@;]{{0,20}}@"
        rf"|@ {SUBAWARD} (?:allowance|cap|limit|threshold|exclusion)|@ per {SUBAWARD}"
        rf"|{SUBAWARD}s?: (?:only )?(?:the )?first @",
    ),
    Cue("subcontract_cap", 12, rf"{LOWER_TIER}[^@;]{{0,70}}{_LIMIT}[^@;]{{0,20}}@", needs=_BASE),
    Cue(
        "subcontract_cap",
        12,
        rf"(?<!this )(?:{SUBAWARD}|\bsub)s?\W+(?:[\w&]+\W+){{0,3}}(?:caps?|thresholds?|exclusion|inclusion"
        r"|allowance)\b[^@]{0,40}@",
    ),
    Cue(
        "subcontract_cap",
        11,
        rf"(?<!this )(?<!the ){SUBAWARD}s?[^@;]{{0,30}}(?:mtdc|base|limit|portion|{_LIMIT})[^@]{{0,25}}@",
        needs=r"mtdc|modified total|\bbase\b",
    ),
    Cue(
        "threshold",
        11,
        r"(?:equipment|capitali[sz]ation)\W+(?:[\w-]+\W+){0,3}(?:threshold|level|definition|floor|cutoff"
        r"|line)|threshold for (?:\w+ )?(?:equip|capital)"
        r"|between (?:supplies and equipment|equipment and supplies)",
    ),
    Cue(
        "threshold",
        11,
        r"equipment\W{0,3} ?(?:means|is defined|is any|is an? |shall mean|refers to|is tangible"
        r"|is property|is anything)|useful life|capitali[sz]e",
    ),
    Cue(
        "threshold",
        11,
        r"(?:\bas|\bis|\bare|considered|deemed|constitutes?) (?:an item of |capital )?\"?equipment"
        r"|by \"?equipment",
    ),
    Cue(
        "threshold",
        9,
        r"(?:per[- ]|a |each )(?:unit|item)|unit (?:acquisition )?(?:cost|price|value)|acquisition cost"
        r"|threshold|apiece",
        needs=EQUIPMENT,
    ),
    Cue(
        "threshold",
        8.2,
        r"@ (?:or (?:more|greater|above|over|higher|upwards?)|and (?:above|over|up)|each)|@\+"
        rf"|(?:{_LIMIT}|at least|costing|>=?|≥) ?@",
        needs=EQUIPMENT,
        unless=r"not (?:to )?exceed|up to|limited to|capped|no more than|rebudget",
    ),
    Cue(
        "usual_threshold",
        7.1,
        r"equipment",
        unless=rf"budget|{FUNDS}|not (?:to )?exceed|up to|limited|approved|\btotal",
    ),
    Cue("usual_cap", 9, rf"{SUBAWARD} (?:limit|ceiling)", needs=r"mtdc|modified total"),
    Cue("usual_cap", 6.6, rf"{LOWER_TIER}|\bsubcontract", needs=_BASE, unless=FUNDS),
    Cue(
        "threshold",
        8.4,
        r"(?:under|below|less than) @",
        needs=r"(?:are|is|as) (?:\w+ )?suppl(?:y|ies)|not equipment",
    ),
    Cue("former", 10.8, FORMER),
    Cue(
        "former",
        10.8,
        r"\b(?:increas|decreas|reduc|chang|revis|rais|amend|lower|go|ris)\w*\b[^@]{0,80}\bfrom @"
        r"|^[ ,]*from @|@ (?:\w+ ){0,2}previously",
    ),
    Cue(
        "estimate",
        10.6,
        r"\b(?:estimat|anticipat|projected|expected|planned|potential|contemplat|envision|indicative)\w*[^@]{0,90}@",
        unless=rf"(?:{FUNDS})[^@]{{0,25}}@|, @ (?:has been|is) (?:\w+ )?(?:{FUNDS})",
    ),
    Cue("estimate", 10.6, r"total amount of (?:the )?federal (?:award|funds) committed"),
    Cue(
        "estimate",
        10.6,
        r"@\W*(?!of |out of |against |toward)(?:\w+ ){0,3}(?:estimat|anticipat|projected"
        r"|expected(?! to (?:cover|last|fund|support|carry))|planned)|\bfuture\b|if (?:fully|all)|(?:may|could"
        r"|would) (?:reach|total|rise|grow|receive)"
        r"|be (?:obligated|funded|released|allotted|added) (?:later|by amendment|in (?:later|subsequent|year))",
    ),
    Cue("other", 10.6, r"not (?:yet )?(?:been )?obligated|unobligated|unfunded|remain(?:ing|der)|balance"),
    Cue(
        "total",
        10.4,
        rf"(?:cumulative|total|aggregate|revised|new)[^@]{{0,50}}(?:{FUNDS}|to date)[^@]{{0,110}}@",
        unless=r"(?<!including )(?<!with )(?<!after )this (?:action|amendment|modification)\W*@|\bby @",
    ),
    Cue(
        "total",
        10.4,
        rf"(?:{FUNDS})[^@]{{0,40}}(?:to date|so far|cumulative|total)[^@]{{0,40}}@"
        rf"|@[^;]{{0,30}}(?:to date|so far)|(?:{FUNDS})[^@]{{0,40}}\b(?:is now|now stands at|becomes) @",
        unless=r"\bby @",
    ),
    Cue(
        "total",
        10.4,
        r"\b(?:bring\w*|rais\w+|increas\w+|decreas\w+|reduc\w+|revised|changed"
        r"|ris\w+)\b[^@]{0,90}\bto (?:a (?:new )?total of )?@"
        r"|(?:new|revised|cumulative) (?:\w+ )?(?:total|amount)|^,? ?to @|cumulative @"
        r"|making (?:a total of )?@",
        needs=rf"{FUNDS}|total|funding|amount|ceiling",
        unless=rf"budget|{CATEGORY}|estimat",
    ),
    Cue(
        "added",
        10,
        r"\b(?:increas|decreas|reduc|rais|supplement)\w*[^@]{0,70}\b(?:by|of) (?:an additional )?@"
        r"|\b(?:additional|further|another|adds?|added|adding|de-?obligates?)\b[^@]{0,30}@"
        r"|\b(?:(?:second|third|fourth|fifth|next)[- ]year|continuation|supplemental) fund\w+ of @"
        r"|@ (?:in|of) (?:additional|new|supplemental)|@ is (?:hereby )?(?:added|de-?obligated)"
        r"|(?<!after )(?<!after this )(?<!after the )\b(?:increase|change|decrease)\W*@",
        unless=rf"{CATEGORY}",
    ),
    Cue(
        "action",
        9.5,
        r"(?:this|by the) (?:action|amendment|modification|increment)"
        r"|(?:first|initial) (?:increment|allotment|installment|obligation)",
        unless=rf"(?:{CATEGORY})[^@]*@",
    ),
    Cue(
        "total",
        9,
        rf"{FUNDS}|(?:made|makes|making|is|are) (?:\w+ )?available|available (?:funds|funding|for|to|now)"
        r"|authoriz\w+ (?:amount|(?:\w+ ){0,4}to (?:spend|incur|bill|expend)|funding|spending"
        r"|expenditures)|spending (?:authority|limit)|\ballocates\b|amount authori[sz]ed"
        r"|(?:current|present)(?:ly)? (?:funding|authori[sz]\w+|committed)|@ available|incremental fund",
        unless=rf"(?:{CATEGORY})[^@]*@|@ (?:\w+ ){{0,2}}for (?:{CATEGORY})|not obligated to",
    ),
    Cue(
        "ceiling",
        6,
        r"@ (?:to spend|for (?:your|this|the) (?:work|project|part))"
        r"|(?:may|can) (?:spend|bill|invoice)[^@]{0,20}@",
    ),
    Cue(
        "ceiling", 7, r"not be (?:liable|responsible) (?:for|to pay)[^@]{0,40}(?:more than|excess of|above) @"
    ),
    Cue(
        "cap",
        9.4,
        r"@ (?:in|for) (?:salar|personnel|fringe|indirect|direct cost|f&a)",
        unless=r"obligat|award",
    ),
    Cue(
        "total",
        9,
        r"(?:so far|to date)(?: \w+){1,2} @|(?:authori[sz]ed|awarded|committed|approved) to date: @",
    ),
    Cue("cap", 8, CATEGORY, unless=r"\baward(?:s|ed|ing)? (?:you |of )?@|@ for \w+, \w+"),
    Cue(
        "total",
        7.5,
        r"\b(?:now|currently|presently|at present|at this time|for now|today|initial(?:ly)?)\b",
        needs=r"fund|commit|award|authoriz|spend|provid|bill|reimburs|pay",
    ),
    Cue(
        "ceiling",
        6,
        rf"(?:{SUBAWARD}|award|grant|order|agreement|contract|po)(?:'s)? (?:amount|total|value|ceiling|price)"
        rf"|(?:amount|value|total) of (?:this|the|your) (?:{SUBAWARD}|award|order|agreement)"
        r"|(?:amount |total |hereby )awarded|\bawards\b|\baward (?:you|\w+ \w+) @",
    ),
    Cue(
        "ceiling",
        5.2,
        r"\b(?:(?:to|we|hereby) award|hereby grants|awarding|ha(?:s|ve) awarded|is awarded)\b[^@;]{0,80}@",
    ),
    Cue(
        "ceiling",
        4.5,
        r"not[- ](?:to[- ])?exceed|\bnte\b|ceiling|maximum|no more than"
        r"|in the (?:total )?(?:amount|sum) of|up to|award (?:of|for)|total amount|\b(?:provid|commit)\w*"
        r"|^amount\W*@|\bfunding\b",
        needs=rf"{SUBAWARD}|award|order|agreement|reimburs|total|fund|pay|amount|^\W*(?:not.to.exceed|nte)",
        unless=(
            r"re-?budget|transfer|damages|\badvance|\bfees?\b|\b(?:per|each|any|single)\b|carry"
            r"|approv|equipment|purchas(?!e order)|pre-?award"
        ),
    ),
)
#: No equipment threshold or subcontract cap in any rulebook comes near these, in cents.
