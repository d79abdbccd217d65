// Package url is not net/url.
package url

import neturl "net/url"

func Query(s string) string { return s }

func PathEscape(s string) string { return neturl.QueryEscape(s) }
