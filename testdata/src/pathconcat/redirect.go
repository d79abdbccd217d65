package pathconcat

import (
	"net/http"
	"net/url"
)

func ToFolder(w http.ResponseWriter, r *http.Request, original *url.URL) {
	askedPath := original.Path
	http.Redirect(w, r, askedPath+"/", http.StatusFound) // want `path-concat: askedPath is decoded`
}

func ToFolderEscaped(w http.ResponseWriter, r *http.Request, original *url.URL) {
	askedPath := original.EscapedPath()
	http.Redirect(w, r, askedPath+"/", http.StatusFound)
}

func ToLogin(w http.ResponseWriter, r *http.Request, site *url.URL) {
	basePath := site.Path
	http.Redirect(w, r, basePath+"/login", http.StatusFound)
}
