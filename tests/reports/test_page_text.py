"""Statements and messages as HTML: what is meant as markup is, and all else stays text."""

import pytest

from judge.reports.page_text import prose
from judge.reports.statements import rendered


@pytest.mark.parametrize(
    ("statement", "wanted"),
    [
        ("# Title\n\n- `a < b`", "<h1>Title</h1>\n<ul>\n<li><code>a &lt; b</code></li>"),
        ("#\xa0Title", "<h1>Title</h1>"),
        ("|a|b|\n|-|-|\n|1|2|", "<td>2</td>"),
        ("Input: 1\nOutput: 2", "Input: 1<br>\nOutput: 2"),
        ("word " * 15 + "end\nof it", "end\nof it"),
        ("Input: " + "1," * 40 + "\n**Output:** 2", "<br>\n<strong>Output"),
        ("<p class='x'>10<sup>5</sup></p>", "<p>10<sup>5</sup></p>"),
        ("If a<b and c>d, give a List<int>", "If a&lt;b and c&gt;d, give a List&lt;int&gt;"),
        ("2*m*n and 2**31, but *so*", "2*m*n and 2**31, but <em>so</em>"),
        ("![a tree](https://example.org/a.png)", "[picture: a tree]"),
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("<b onclick='alert(1)' style='color: red'>a", "<b>a</b>"),
        ("<a href='javascript:alert(1)'>a</a>", '<a rel="noopener noreferrer">a</a>'),
        ("a</details></div><table><tr><td>b", "&lt;/details&gt;"),
        (
            "\\problemname{A<b>}\n\nSome *text*",
            "<pre>\\problemname{A&lt;b&gt;}\n\nSome *text*</pre>",
        ),
    ],
)
def test_a_statement_is_rendered(statement, wanted):
    html = rendered(statement)
    assert wanted in html
    assert all(html.count(f"<{tag}") == html.count(f"</{tag}>") for tag in ("div", "table"))


def test_backticks_mark_code_except_in_a_value():
    assert prose('`a<b` gave "`x`" <i>') == "<code>a&lt;b</code> gave &#34;`x`&#34; &lt;i&gt;"
