/**
 * Settings for Jupyter's HTML export. nbconvert's own sanitiser allows neither images, headings, paragraphs nor a
 * table's head, and prints their markup as text. This one keeps them, and still lets no script through.
 */
export const EXPORT_SETTINGS = String.raw`import re

TAGS = """a abbr b blockquote br caption code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s
samp span strong sub summary sup table tbody td tfoot th thead tr u ul""".split()
ATTRIBUTES = "alt class colspan height id rowspan start style title width".split()
ADDRESSES = {("a", "href"): r"https?:|mailto:|[\w./%-]*([?#]|$)", ("img", "src"): r"data:image/"}


def is_allowed(tag, name, value):
    return name in ATTRIBUTES or ((tag, name) in ADDRESSES and bool(re.match(ADDRESSES[tag, name], value)))


def clean_html(html):
    import bleach
    from bleach.css_sanitizer import CSSSanitizer
    from bs4 import BeautifulSoup

    page = BeautifulSoup(html, "html.parser")
    # bleach would show their content as text.
    for element in page(["script", "style"]):
        element.decompose()
    protocols = ["http", "https", "mailto", "data"]
    return bleach.clean(str(page), TAGS, is_allowed, protocols, strip=True, css_sanitizer=CSSSanitizer())


c.TemplateExporter.filters.update({"clean_html": clean_html})
`;
