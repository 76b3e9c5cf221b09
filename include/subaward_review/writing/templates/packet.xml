{# writing/pdf.py sets these tags, in the look of pdf.yaml. #}
<body>
<one-page>{% include "packet-cover.xml" %}</one-page>
<page-break/>

{% set caption %}
<h2>The original</h2>
<p class="quiet above">{{ file_name[:70] }}{% if not original.is_whole %} (in part: the file is long, or holds other invoices){% endif %}</p>
{% endset %}
{# A PDF's own pages are laid in afterwards, under the rule. #}
{% for _ in original.pages %}{{ caption }}<hr/><page-break/>{% endfor %}
{% for picture in original.pictures %}{{ caption }}<picture>{{ picture|base64|safe }}</picture><page-break/>{% endfor %}
{% if not original.pages and not original.pictures %}
{{ caption }}
{% for sheet, rows in original.sheets.items() %}
  {% if sheet %}<p class="strong section">Sheet {{ sheet }}</p>{% endif %}
  {% if original.is_grid %}
    {% for grid in rows|grids %}
    <table class="sheet small" shares="{{ grid.shares|join(' ') }}">
      {% for cells in grid.rows %}
      <tr class="{{ 'across' if loop.index0 in grid.across else '' }}">{% for cell in cells %}<td>{{ cell[:900] }}</td>{% endfor %}</tr>
      {% endfor %}
    </table>
    {% endfor %}
  {% else %}
    <listing>{% for cells in rows %}{{ cells[0].expandtabs() }}&#10;{% endfor %}</listing>
  {% endif %}
{% endfor %}
{% if original.sheets %}
<p class="quiet below">These are the file's words, set anew. Any picture in it, such as an ink signature, is not shown.</p>
{% else %}
<p>The file cannot be shown here. Download it from the invoice's page.</p>
{% endif %}
<page-break/>
{% endif %}

<h1 class="above">The checks</h1>
<p class="lead">{{ review.recommendation }}. {{ review.why }}</p>
<p class="below above">
  {% if review.certification != "PRESENT" %}The certification is missing.
  {% elif review.signed is none %}The certification is there, and a person must look for its signature.
  {% else %}The certification is there, and it is {{ "signed" if review.signed else "not signed" }}.{% endif %}
</p>
<table class="ruled" shares="6 34 16 44">
  <thead><tr><th>Line</th><th>Cost</th><th class="right">Amount</th><th>Result</th></tr></thead>
  {% for line in review.lines[:most_rows] %}
  <tr>
    <td>{{ line.line }}</td>
    <td>{{ [line.category, descriptions.get(line.line)]|select|join(": ") }}</td>
    <td class="right">{{ line.amount_cents|dollars }}</td>
    <td>
      {% if line.verdict == "WITHIN-BUDGET" %}
      {{ "Not checked" if not line.judged else "Partly checked: see below" if line.line in partly_checked else "Passed" }}
      {% else %}
      <p class="strong amber">{{ verdicts[line.verdict] }}</p>
      {% for problem in line.problems %}
      <p class="quiet">It {{ problem.message }} ({{ problem.article }}).
        {% if problem.arithmetic %}That is: {{ problem.arithmetic }}.{% endif %}</p>
      {% endfor %}
      {% for problem in line.problems %}
      {% for quote in problem.evidence[:5] %}<p class="quiet">Ledger {{ quote.place }}: {{ quote.text }}</p>{% endfor %}
      {% endfor %}
      {% endif %}
    </td>
  </tr>
  {% endfor %}
</table>

{% macro listed(title, findings, cited=true) %}
{% for finding in findings %}
{% if loop.first %}<h2 class="section">{{ title }}</h2>{% endif %}
<p class="finding">
  {% if finding.lines %}{{ "Lines" if finding.lines[1:] else "Line" }} {{ finding.lines[:30]|join(", ") }}:{% endif %}
  {{ finding.message }} {% if cited and finding.article %}({{ finding.article }}){% endif %}
</p>
{% endfor %}
{% endmacro %}
{% set notes = review.findings|selectattr("severity", "eq", "note")|list %}
{{ listed("What holds it", review.findings|selectattr("severity", "eq", "hold")) }}
{{ listed("Notes", notes|rejectattr("code", "eq", "not-checked")) }}
{{ listed("Not checked", notes|selectattr("code", "eq", "not-checked"), cited=false) }}

{% if invoice.keyed %}
<h2 class="section">Given by a person</h2>
<p>These were keyed, and not read: {{ invoice.keyed|join(", ") }}.</p>
{% endif %}

{% set costs = invoice.backup.transactions if invoice.backup else () %}
{% if costs %}
<h2 class="section">Ledger detail{{ ", the first {:,} of {:,} rows".format(most_rows, costs|length) if costs[most_rows:] else "" }}</h2>
<table class="ruled small" shares="13 15 22 36 14">
  <thead><tr><th>Date</th><th>Category</th><th>Payee</th><th>Description</th><th class="right">Amount</th></tr></thead>
  {% for cost in costs[:most_rows] %}
  <tr>
    <td>{{ cost.date or "" }}</td><td>{{ cost.category }}</td><td>{{ cost.vendor }}</td><td>{{ cost.description }}</td>
    <td class="right">{{ cost.amount_cents|dollars }}</td>
  </tr>
  {% endfor %}
</table>
{% endif %}

<div class="history"/>
<h1 class="section">History</h1>
<table class="ruled" shares="15 27 20 38">
  <thead><tr><th>Date</th><th>What happened</th><th>By</th><th>Detail</th></tr></thead>
  {% for step in steps %}
  <tr><td>{{ step.day or "Not given" }}</td><td>{{ step.what }}</td><td>{{ step.by }}</td><td>{{ step.why }}</td></tr>
  {% endfor %}
</table>
{% if record.state() != "paid" %}<p class="strong below">No payment is on record.</p>{% endif %}
<p class="quiet apart">Judged by rulebook {{ review.rulebook }}; terms: {{ review.terms_version }}; reader: {{ review.reader }}.
  Review {{ review.id }}. The original's SHA-256 is {{ sha256 }}.</p>
</body>
