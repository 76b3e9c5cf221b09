{# A packet's first page, which a principal investigator reads and signs. #}
{% set now, to_date, funds = review.billed_cents, progress.to_date_cents, terms.obligated_cents %}
{% macro used(width, to_date, now, whole) %}
<drawing width="{{ width }}" height="10">
  <rect class="track"/>
  <rect class="{{ 'over' if to_date > whole else 'billed' }}" share="{{ to_date / whole }}"/>
  <rect class="before" share="{{ [to_date, to_date - now]|min / [whole, to_date]|max }}"/>
</drawing>
{% endmacro %}
{% macro gone(share) %}
<drawing width="174" height="10"><rect class="track"/><rect class="before" share="{{ share }}"/></drawing>
{% endmacro %}
{% set tick %}<drawing width="9" height="11"><rect class="tick"/></drawing>{% endset %}

<table class="masthead" shares="7 3"><tr>
  <td>
    <h1>{{ review.subrecipient or review.subaward }}</h1>
    <p class="lead">{{ "FINAL invoice" if review.final else "Credit" if now < 0 else "Invoice" }}
      {{ review.invoice }}{% if review.period %}, for {{ review.period.start }} to {{ review.period.end }}{% endif %}</p>
  </td>
  <td class="right"><h1>{{ now|dollars }}</h1><p class="lead grey">billed</p></td>
</tr></table>
{% set facts = {
  "Subaward": review.subaward,
  "Purchase order": po_number,
  "Subaward ends": terms.period and terms.period.end,
  "Received": review.received,
  "Payment due": review.due,
}.items()|selectattr(1)|list %}
<table class="facts" shares="{{ '1 ' * facts|length }}"><tr>
  {% for name, value in facts %}<td><p class="quiet">{{ name }}</p><p class="strong">{{ value }}</p></td>{% endfor %}
</tr></table>

<table class="outcome {{ review.recommendation }}" shares="1"><tr><td class="below">
  {% if review.recommendation == "PAY" %}
  <h2 class="green">Our checks found nothing to hold this invoice for.</h2>
  <p>The original follows, and then each check, with those that could not be made.</p>
  {% else %}
  {% set stake = review.in_question_cents + review.indirect_in_question_cents %}
  <h2 class="amber">Our checks hold this invoice{% if stake %}, with {{ stake|dollars }} in question{% endif %}.</h2>
  <p>{{ review.why }}</p>
  {% endif %}
  {% set notes = review.notes_to_read|rejectattr("code", "eq", "not-checked")|list %}
  {% for note in notes[:3] %}<p>Note: {{ note.message }}</p>{% endfor %}
  {% if notes[3:] %}<p>Further notes are with the checks.</p>{% endif %}
  {% set closing = record.closing %}
  {% if closing and closing.action in ("paid", "approved", "returned") %}
  <p class="strong">It was {{ closing.action }}{% if closing.on or closing.action == "returned" %} on {{ closing.day }}{% endif %}.</p>
  {% endif %}
</td></tr></table>

<h2 class="section">Progress against the budget</h2>
{% set gauges %}
  {% if to_date is not none and funds %}
  <tr><td class="strong">Funds billed</td><td>{{ used(174, to_date, now, funds) }}</td>
    <td>{{ (to_date / funds)|percent }} of {{ funds|dollars }} obligated;
      {{ (funds - to_date)|abs|dollars }} {{ "left" if to_date <= funds else "over" }}</td></tr>
  {% endif %}
  {% if to_date is not none and progress.elapsed_percent is not none %}
  <tr><td class="strong">Time gone</td><td>{{ gone(progress.elapsed_percent / 100) }}</td>
    <td>{{ progress.elapsed_percent }}% by the end of this billing</td></tr>
  {% endif %}
  {% if terms.cost_share_cents %}
  {% set met = (progress.cost_share_cents or 0) / terms.cost_share_cents %}
  <tr><td class="strong">Cost share</td><td>{{ gone(met) }}</td>
    <td>{{ "None reported" if progress.cost_share_cents is none else met|percent }} of {{ terms.cost_share_cents|dollars }} committed</td></tr>
  {% endif %}
{% endset %}
{% if gauges %}<table class="gauges" shares="14 37 49">{{ gauges }}</table>{% endif %}
<table class="ruled" shares="{{ '28 16 17 17 8 14' if terms.budget else '3 1 1' }}">
  <thead><tr>
    <th>Category</th><th class="right">This invoice</th><th class="right">Billed to date</th>
    {% if terms.budget %}<th class="right">Budget</th><th class="right">Used</th><th/>{% endif %}
  </tr></thead>
  {% for category, budget, now, to_date in budget_rows %}
  <tr class="{{ 'strong' if loop.last else '' }}">
    <td>{{ category[:60] }}</td><td class="right">{{ now|dollars }}</td><td class="right">{{ to_date|dollars }}</td>
    {% if terms.budget %}
    <td class="right">{{ budget|dollars }}</td>
    {% if budget and to_date is not none %}
    <td class="right {{ 'amber' if to_date > budget else '' }}">{{ (to_date / budget)|percent }}</td>
    <td>{{ used(64, to_date, now, budget) }}</td>
    {% else %}<td/><td/>{% endif %}
    {% endif %}
  </tr>
  {% endfor %}
</table>
<p class="quiet below">
  {% if to_date is none %}
  This invoice is not in our running total, as it is a repeat, withdrawn, or within the opening balance.
  {% elif none in progress.rows|map(attribute="to_date_cents") %}
  Only the total billed before is on record, and not each category's part of it.
  {% else %}
  Billed to date runs up to and includes this invoice, which is the dark end of each bar.
  {% endif %}
  {% if not terms.budget and terms.billing == "cost-reimbursement" %}
  No budget by category is on file, so no category was checked against one.
  {% endif %}
</p>

<h2 class="section">What only you can judge</h2>
<p class="quiet above">Reasonableness, allocability and technical progress were not checked.</p>
<table class="ticks" shares="1 27">
  {% if terms.billing == "fixed-amount" %}
  <tr><td>{{ tick }}</td><td>Each milestone billed was delivered, and I have accepted it.</td></tr>
  {% elif terms.billing == "per-unit" %}
  <tr><td>{{ tick }}</td><td>The visits or units billed took place, and belong to this project.</td></tr>
  {% else %}
  <tr><td>{{ tick }}</td><td>The work billed was done, and its progress is satisfactory.</td></tr>
  <tr><td>{{ tick }}</td><td>The costs are reasonable for that work, and belong to this project.</td></tr>
  {% endif %}
  <tr><td>{{ tick }}</td>
    <td>The {{ "final report and all deliverables" if review.final else "reports and deliverables due so far" }} have come in.</td></tr>
  {% for condition in terms.conditions %}
  <tr><td>{{ tick }}</td><td>This condition of the subaward is met: {{ condition }}</td></tr>
  {% endfor %}
  <tr><td>{{ tick }}</td><td class="grey">I cannot confirm these. Please hold the invoice, because:</td></tr>
</table>
<table class="reason" shares="1 27"><tr><td/><td/></tr></table>
<table class="signing" shares="32 3 42 3 20">
  <tr><td>{{ investigator }}</td><td/><td><drawing width="1" height="12"/></td><td/><td/></tr>
  <tr class="quiet"><td>Principal investigator</td><td/><td>Signature</td><td/><td>Date</td></tr>
</table>
