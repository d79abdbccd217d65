package gen

import "fmt"

// scenarios write the faults that are more than a value in the wrong encoding.
var scenarios = []func(*Function){
	(*Function).afterFragment, (*Function).afterFragment, (*Function).chosenSeparator, (*Function).chosenSeparator,
	(*Function).wrongSeparator, (*Function).mailto, (*Function).doubleEncode, (*Function).escapedIntoPath,
	(*Function).decodedTwice, (*Function).lostChange, (*Function).overwrittenQuery, (*Function).requestPath,
	(*Function).cleanedURL, (*Function).urlAsFormat, (*Function).invalidText, (*Function).signed, (*Function).namedType,
	(*Function).escapedByCaller, (*Function).template, (*Function).valueInFormat, (*Function).unusualPlace,
	(*Function).unusualPlace, (*Function).escapedThenReassigned, (*Function).queryInPath, (*Function).queryInPath,
	(*Function).escapedQuery, (*Function).repeatedKey,
}

func (f *Function) mailto() {
	whole := pieces{text("mailto:a@example.com?")}
	if f.oneIn(2) {
		whole = joined(whole, pieces{text("subject="), f.queryValue()})
	} else {
		whole = append(whole, f.encodedValues())
	}
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

func (f *Function) doubleEncode() {
	value := f.escapedValue(pick(f.chance, "QueryEscape", "PathEscape"))
	f.meant = sequence(constant("https://example.com/s?q="), value.meant.escaped(""))
	switch f.IntN(3) {
	case 0:
		f.deliver(`"https://example.com/s?q=" + $url.QueryEscape(` + value.expr + ")")
		return
	case 1:
		f.do(`values := $url.Values{"q": {%s}}`, value.expr)
	default:
		f.do("values := $url.Values{}\nvalues.%s(\"q\", %s)%s", pick(f.chance, "Set", "Add"), value.expr, f.remark())
	}
	f.deliver(`"https://example.com/s?" + values.Encode()`)
}

func (f *Function) escapedIntoPath() {
	value := f.escapedValue("PathEscape")
	expr := f.expression(pieces{text("/files/"), value})
	if f.oneIn(2) {
		f.do("$u := &$url.URL{Scheme: \"https\", Host: \"example.com\"}\n$u.Path = %s%s", expr, f.remark())
	} else {
		f.do(`$u := &$url.URL{Scheme: "https", Host: "example.com", Path: %s}`, expr)
	}
	f.do("return $u.String()")
	f.meant = sequence(constant("https://example.com/files/"), value.meant.escaped(""))
}

func (f *Function) decodedTwice() {
	request, arg := f.param("r", "*$http.Request", texts)
	decode := "$url." + pick(f.chance, "QueryUnescape", "PathUnescape") + "(" + request + pick(f.chance, `.FormValue("q")`, `.URL.Query().Get("q")`) + ")"
	f.meant, f.Read = arg, readText
	switch f.IntN(6) {
	case 5:
		const check = "if err != nil {\nreturn \"\"\n}"
		f.do("text, err := %s\n%s\nagain, err := %[1]s\n%[2]s", decode, check)
		if f.oneIn(2) {
			f.do("_, err = $strconv.Atoi(\"1\")\n%s", check)
		}
		f.do("return text + again")
		f.meant = sequence(arg, arg)
	case 0:
		f.do("text, _ := %s%s\nreturn text", decode, f.remark())
	case 1:
		f.do("text, err := %s\nif err != nil {%s\nreturn err.Error()\n}\nreturn text", decode, f.remark())
	case 2:
		f.do("if text, err := %s; err == nil {\nreturn text\n}\nreturn \"\"", decode)
	case 3:
		f.do("var text, err = %s\nif err != nil {\nreturn \"\"\n}\nreturn text", decode)
	default:
		f.do("read := func() (string, error) {\nreturn %s\n}\ntext, _ := read()\nreturn text", decode)
	}
}

func (f *Function) requestPath() {
	request, arg := f.param("r", "*$http.Request", texts)
	whole := pieces{text("https://example.com/next"), f.stringOperand(request+".URL.Path", sequence(constant("/in/"), arg.escaped("/")))}
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

func (f *Function) urlAsFormat() {
	value := f.escapedValue("QueryEscape").escaped("")
	page, arg := f.param("page", "int", integers)
	f.meant = sequence(constant("https://example.com/s?q="), value.meant, constant("&page="), arg)
	f.do(`$u := "https://example.com/s?q=" + %s`, value.expr)
	f.do(`return $fmt.Sprintf($u+"&page=%%d", %s)`, page)
}

// valueInFormat concatenates a value into a format, where the escape that it needs would be a verb.
func (f *Function) valueInFormat() {
	value := f.stringOperand(f.rawString("term")).escaped("")
	first, last := f.queryValue(), f.safeValue().escaped("")
	f.meant = pieces{text("https://example.com/s?a="), first, text("&q="), value, text("&z="), last}.meant()
	//urllint:ignore literal-plus,query-concat the text is Go source, faulty on purpose
	f.deliver(fmt.Sprintf(`$fmt.Sprintf("https://example.com/s?a=%s&q="+%s+"&z=%s", %s, %s)`, first.verb, value.expr, last.verb, first.expr, last.expr))
}

// unusualPlace builds a URL where a fix has little room: in a header, a group of declarations, a table.
func (f *Function) unusualPlace() {
	whole := joined(pieces{text("https://example.com")}, f.path(), query("?", "&", f.pairs()))
	f.meant = whole.meant()
	f.do(pick(f.chance,
		"switch $u := %s; {\ncase $u != \"\":\nreturn $u\n}\nreturn \"\"",
		"for _, $u := range []string{%s} {\nreturn $u\n}\nreturn \"\"",
		"switch {\ncase Count(1) > 0:\nreturn %s\n}\nreturn \"\"",
		"return (%s)[0:]",
		"return map[string]string{\n\"a\": \"b\",\n\"location\": %s,\n}[\"location\"]",
		"var (\nn = 1 // count\n$u = %s // where\n)\nCount(n)\nreturn $u",
		"return func(s string) string { return s }(%s)",
	), f.expression(whole))
}

// escapedThenReassigned escapes a variable that changes before the escaped copy is used.
func (f *Function) escapedThenReassigned() {
	raw, arg := f.param("term", "string", texts)
	whole := pieces{text("https://example.com/users/"), f.stringOperand("kept", arg).escaped(""), text("?q="), f.stringOperand("kept", arg).escaped("")}
	f.do("kept := $url.%s(%s)", pick(f.chance, "QueryEscape", "PathEscape"), raw)
	f.do(pick(f.chance, "%s = \"other\"\nRecord(%[1]s)", "Record(%s)"), raw)
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}

func (f *Function) invalidText() {
	whole := joined(pieces{
		text("https://example.com/s?a="),
		pick(f.chance, misspelled("red shoes", "red%20shoes"), misspelled("100%", "100%25"), misspelled("#fff", "%23fff")),
		text("&k="), f.queryValue(),
	})
	f.meant = whole.meant()
	f.do("request, err := $http.NewRequest(\"GET\", %s, nil)\nif err != nil {\nreturn \"%%\"\n}\nreturn request.URL.String()", f.sum(whole))
}

func (f *Function) signed() {
	raw, arg := f.rawString("term")
	f.meant, f.Read = sequence(constant("AWS4-HMAC-SHA256\nq="), arg.escaped("-._~")), readText
	encoded := pick(f.chance, `$url.Values{"q": {`+raw+"}}.Encode()", `"q=" + $url.QueryEscape(`+raw+")")
	f.do("canonical := \"AWS4-HMAC-SHA256\\n\" + %s\n_ = $sha256.Sum256([]byte(canonical))\nreturn canonical", encoded)
}

// namedType concatenates strings of a defined type.
func (f *Function) namedType() {
	name, arg := f.param("q", "Name", texts)
	f.meant = sequence(constant("https://example.com/s?q="), arg.escaped(""))
	f.deliver(`string("https://example.com/s?q=" + ` + name + ")")
}

// escapedByCaller has a helper that one call passes escaped text, and another raw text.
func (f *Function) escapedByCaller() {
	flag, _ := f.param("wanted", "bool", booleans)
	raw, arg := f.param("term", "string", texts)
	helper := f.declare("func %s(q string) string {\nreturn \"https://example.com/s?q=\" + q\n}")
	f.meant = sequence(constant("https://example.com/s?q="), arg.escaped(""))
	f.do("if %s {\nreturn %s($url.QueryEscape(%s))\n}\nreturn %[2]s(%[3]s)", flag, helper, raw)
}

func (f *Function) template() {
	options, arg := f.param("opt", "*Options", texts)
	f.meant = sequence(constant("https://example.com/s?q="), arg.escaped(""))
	f.do("var b $strings.Builder")
	source := pieces{text("https://example.com/s?q="), text(pick(f.chance, "{{.Term}}", "{{ .Term }}", "{{- .Term -}}"))}
	f.do(`_ = $template.Must($template.New("").Parse(%s)).Execute(&b, %s)`, f.sum(joined(source)), options)
	f.do("return b.String()")
}

// escapedQuery escapes a query as a whole, and not its values.
func (f *Function) escapedQuery() {
	pairs := pieces{text("q="), f.stringOperand(f.rawString("term")).escaped("")}
	if f.oneIn(2) {
		pairs = joined(pairs, pieces{text("&k="), pick(f.chance, f.rawValue, f.safeValue)().escaped("")})
	}
	expr := pick(f.chance, f.sum, f.sprintf)(pairs)
	if f.oneIn(4) {
		expr = f.local(expr)
	}
	expr = "$url." + pick(f.chance, "QueryEscape", "PathEscape") + "(" + expr + ")"
	f.meant = sequence(constant("https://example.com/s?"), pairs.meant())
	f.deliver(`"https://example.com/s?" + ` + expr)
}

// repeatedKey joins a list with URL syntax between its elements.
func (f *Function) repeatedKey() {
	key := pick(f.chance, "id=", "id=", "ids[]=")
	whole := pieces{text("https://example.com/s?" + key), f.listWith(pick(f.chance, "&"+key, "&"+key, "%2C", "+OR+"))}
	if f.oneIn(2) {
		whole = append(whole, text("&k="), f.queryValue())
	}
	f.meant = whole.meant()
	f.deliver(f.expression(whole))
}
