package shape

// A Sink is the kind of destination that a string reaches. Each belongs to one Family.
type Sink uint8

// A Family is a group of sinks that treat their string alike.
type Family uint8

const (
	Undecided Family = iota // the string's own shape decides whether it is a URL
	URLReader               // it is read as a URL, or as an encoded part of one
	Coder                   // it is escaped or decoded
	PlainText               // it is taken as it is
	URLAccess               // it has been parsed, and a part of the url.URL is used
	Deferred                // other code decides
)

const familySize = 16

// The sinks that leave it open what the string is.
const (
	Elsewhere Sink = Sink(Undecided)*familySize + iota // unknown(s)
	Shown                                              // fmt.Println(s): a URL if it stands alone, and else a message
	Stored                                             // c.next = s, which only this package reads
)

// The sinks that read encoded text.
const (
	Link        Sink = Sink(URLReader)*familySize + iota // url.Parse(s) or http.Redirect(w, r, s, code)
	Request                                              // http.Get(s)
	Reference                                            // base.Parse(s)
	PathElement                                          // base.JoinPath(s)
	Query                                                // u.RawQuery = s
	Pairs                                                // url.ParseQuery(s), in which '#' is data
	CopySource                                           // s3.CopyObjectInput{CopySource: s}, which the service decodes, '+' too
	Form                                                 // http.Post(u, "application/x-www-form-urlencoded", s)
)

// The sinks that escape or decode.
const (
	Value       Sink = Sink(Coder)*familySize + iota // values.Set("q", s)
	DecodedPath                                      // u.Path = s
	QueryDecode                                      // url.QueryUnescape(s)
	PathDecode                                       // url.PathUnescape(s)
	Filtered                                         // <a href="{{.}}"> in html/template, which refuses most schemes
	Normalized                                       // uri.SetPath(s) in fasthttp, which decodes the path and encodes it again
)

// The sinks that know nothing of URLs.
const (
	Verbatim Sink = Sink(PlainText)*familySize + iota // os.Open(s), db.Query(s) or regexp.Compile(s)
	Patched                                           // strings.ReplaceAll(s, " ", "%20")
	Format                                            // fmt.Errorf(s)
	Hash                                              // sha256.Sum256(s)
	Checked                                           // strconv.Atoi(s)
	Cleaned                                           // path.Join(s, "users")
)

// The sinks of the text from which u was parsed.
const (
	QueryRead     Sink = Sink(URLAccess)*familySize + iota // u.Query()
	QuerySet                                               // u.RawQuery = query
	PathSet                                                // u.Path = path
	QueryCopy                                              // u.Query().Set("q", q), which changes a copy
	SharedBuilder                                          // c.base.Add("q", q).String(), which changes what other calls get
)

// The sinks that other code decides on.
const (
	Body Sink = Sink(Deferred)*familySize + iota // http.NewRequest(method, u, s): a Form if the function names that media type
)

// Family returns the group that the sink belongs to.
func (s Sink) Family() Family { return Family(s / familySize) }

// Decides reports whether the sink says what its string is. If not, the shape does.
func (s Sink) Decides() bool { return s.Family() != Undecided }

// IsURL reports whether the sink reads its string as a URL or an encoded part of one.
func (s Sink) IsURL() bool { return s.Family() == URLReader || s == QueryRead }

// ConcernsURLs reports whether the sink itself, whatever reaches it, has to do with URLs.
func (s Sink) ConcernsURLs() bool { return s.Decides() && s.Family() != PlainText && s != Body }
