package wrongescape

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
)

type MenuEntry struct{ URL, Title string }

func sanitized(s string) string {
	return html.EscapeString(s) // want `wrong-escape: .* escapes a URL for HTML`
}

func (e *MenuEntry) Sanitize() {
	e.URL = sanitized(e.URL)
	e.Title = html.EscapeString(e.Title)
}

func (e *MenuEntry) Follow(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, html.EscapeString(e.URL), http.StatusFound) // want `wrong-escape: .* escapes a URL for HTML`
}

func (e *MenuEntry) Render(w io.Writer) {
	fmt.Fprintf(w, `<a href="%s">`, html.EscapeString(e.URL))
}

func (e *MenuEntry) ForPage() MenuEntry { return MenuEntry{URL: html.EscapeString(e.URL)} }

func SaveAs(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s"`, url.QueryEscape(name))) // want `wrong-escape: .* stays a '\+' in a filename parameter`
}

func SaveAsEscaped(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", "attachment; filename="+url.PathEscape(name))
}
