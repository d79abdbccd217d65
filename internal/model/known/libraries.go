package known

import (
	"slices"

	"github.com/urllint/urllint/internal/model/shape"
)

const chi = "github.com/go-chi/chi"

// Cookie is the Reader of a value that gin puts into a cookie, and the Source of one that it takes out.
const Cookie = "a cookie"

// PathSwitch is the field that keeps fasthttp from decoding a path and encoding it again.
const PathSwitch = "DisablePathNormalizing"

// libraryRows describe the libraries that people use beside the standard one.
// A row holds for every major version that has the member.
func libraryRows() []Row {
	return slices.Concat(routerRows(), clientRows(), fasthttpRows(), connectionRows(), gitRows(), objectStoreRows(), minioRows(), identifierRows(), valueRows(), loggerRows())
}

func routerRows() []Row {
	const (
		gin   = "github.com/gin-gonic/gin"
		echo  = "github.com/labstack/echo"
		mux   = "github.com/gorilla/mux"
		fiber = "github.com/gofiber/fiber"

		upperVerbs = "GET HEAD POST PUT PATCH DELETE OPTIONS "
		verbs      = "Get Head Post Put Patch Delete Options Connect Trace "
	)
	pattern := takes(Each, shape.Verbatim)
	// Escaping such a value would encode some requests twice, and decoding it is no fault.
	oftenEncoded := yields(unknown(shape.PassedEscaped | shape.NotQuery))
	return []Row{
		// A route's values are decoded, unless the engine is set up otherwise.
		{gin, "Context.Param Params.ByName Params.Get", yields(unknown(shape.RequestPath, shape.MaybeEncoded|shape.NotQuery))},
		{gin, methods("Context", "Query DefaultQuery GetQuery QueryArray GetQueryArray QueryMap GetQueryMap"), yields(decoded)},
		{gin, methods("Context", "PostForm DefaultPostForm GetPostForm PostFormArray GetPostFormArray PostFormMap GetPostFormMap"), yields(decoded)},
		{gin, "Context.ClientIP Context.RemoteIP", yields(address)},
		{gin, "Context.Cookie", yields(shape.Content{Bytes: decoded.Bytes, Traits: decoded.Traits, Source: Cookie})},
		{gin, "Context.SetCookie", takes(1, shape.Value).and(3, shape.Verbatim).readBy(Cookie)},
		{gin, "Context.Redirect", takes(1, shape.Link)},
		{gin, methods("RouterGroup IRoutes", upperVerbs+"Any Handle Match Static StaticFS StaticFile StaticFileFS") + "RouterGroup.Group IRouter.Group", pattern},

		// echo and chi match RawPath if the request has one, and the decoded Path if not.
		{echo, "Context.Param Context.ParamOr Context.ParamValues", oftenEncoded.undecoded(RouteAtTimes)},
		{echo, methods("Context", "QueryParam QueryParamOr QueryParams FormValue FormValueOr FormParams FormValues"), yields(decoded)},
		{echo, "Context.QueryString", yields(EncodedQuery)},
		{echo, "Context.Scheme", yields(word)},
		{echo, "Context.Redirect", takes(1, shape.Link)},
		{echo, methods("Echo Group", upperVerbs+"CONNECT TRACE Any Add Match Group Static File RouteNotFound"), pattern},

		{chi, "URLParam URLParamFromCtx Context.URLParam", oftenEncoded.undecoded(RouteAtTimes)},
		{chi, methods("Mux Router", verbs+"Handle HandleFunc Method MethodFunc Mount Route"), pattern},

		// UseEncodedPath turns the decoding of Vars off, and a pattern may limit its bytes.
		{mux, "Vars", yields(unknown(shape.NotQuery))},
		{mux, "Router.Handle Router.HandleFunc" + methods("Router Route", "Host Path PathPrefix Queries"), pattern},
		{mux, "Route.URL Route.URLPath", op(Reverse, 0).and(Each, shape.Value)},

		// A route's values stay encoded, unless the app has UnescapePath.
		{fiber, methods("Ctx DefaultCtx Req DefaultReq", "Params"), oftenEncoded.undecoded(RouteValue)},
		{fiber, methods("Ctx DefaultCtx Req DefaultReq", "Query Queries FormValue"), yields(decoded)},
		{fiber, methods("Ctx DefaultCtx Req DefaultReq", "OriginalURL"), yields(requestURI)},
		{fiber, methods("Ctx DefaultReq Req", "IP Port Method"), yields(address)},
		{fiber, "Ctx.Redirect Redirect.To" + methods("Ctx DefaultCtx Res DefaultRes", "Location"), takes(0, shape.Link)},
		{fiber, methods("App Group Router", verbs+"All Add Use Group Route"), pattern},
		{fiber, "Get Head Post Put Patch Delete" + methods("Client", "Get Head Post Put Patch Delete"), fasthttpRequest(0)},
	}
}

func clientRows() []Row {
	const (
		retryable = "github.com/hashicorp/go-retryablehttp"
		oauth2    = "golang.org/x/oauth2"
		resty2    = "github.com/go-resty/resty"
		resty3    = "resty.dev"
		sling     = "github.com/dghubble/sling"
	)
	authURL := shape.Content{Bytes: URL.Bytes, Traits: URL.With(shape.AddsQuery)}
	return slices.Concat(restyRows(resty2), restyRows(resty3), []Row{
		{resty2, "Client.SetHostURL", takes(0, shape.Link)},
		{resty2, methods("Client Request", "SetRawPathParam"), op(FillRaw, 1)},
		{resty2, methods("Client Request", "SetRawPathParams"), op(FillRaw, 0)},
		{resty3, methods("Client Request", "SetPathRawParam SetPathRawParamAny"), op(FillRaw, 1)},
		{resty3, methods("Client Request", "SetPathRawParams"), op(FillRaw, 0)},
		{resty3, methods("Client Request", "SetPathParamAny"), op(FillEscaped, 1).and(1, shape.Value)},
		{resty3, "Request.SetURL Request.Trace", takes(0, shape.Request)},

		// It encodes the query anew, so a raw space does no harm.
		{sling, methods("Sling", "Base Path Get Head Post Put Patch Delete Options Trace Connect"), takes(0, shape.Link)},
		{sling, "Sling.Body", takes(0, shape.Body)},

		{retryable, "Get Head PostForm Client.Get Client.Head Client.PostForm", takes(0, shape.Request)},
		{retryable, "Post Client.Post", takes(0, shape.Request).and(2, shape.Body)},
		{retryable, "NewRequest", takes(1, shape.Request).and(2, shape.Body)},
		{retryable, "NewRequestWithContext", takes(2, shape.Request).and(3, shape.Body)},

		{"github.com/gorilla/websocket", "Dialer.Dial", takes(0, shape.Request)},
		{"github.com/gorilla/websocket", "Dialer.DialContext", takes(1, shape.Request)},
		{"github.com/coder/websocket", "Dial", takes(1, shape.Request)},

		{"github.com/go-openapi/runtime", methods("ClientRequest", "SetPathParam SetQueryParam SetFormParam"), takes(Each, shape.Value)},

		{"github.com/google/go-querystring/query", "Values", yields(unknown())},

		{oauth2, "Config.AuthCodeURL", yields(authURL).and(0, shape.Value)},
		{oauth2, "Config.ClientID Config.ClientSecret Config.RedirectURL Config.Scopes", takes(0, shape.Value)},
		{oauth2, "Config.Exchange", takes(1, shape.Value)},
		{oauth2, "Config.PasswordCredentialsToken", takes(1, shape.Value).and(2, shape.Value)},
		{oauth2, "SetAuthURLParam", takes(Each, shape.Value)},
		{oauth2, "Endpoint.AuthURL", takes(0, shape.Link)},
		{oauth2, "Endpoint.TokenURL", takes(0, shape.Request)},
		{oauth2, "GenerateVerifier S256ChallengeFromVerifier", yields(word)},
	})
}

// restyRows hold for both import paths of resty.
func restyRows(resty string) []Row {
	return []Row{
		{resty, methods("Request", "Get Head Post Put Patch Delete Options"), takes(0, shape.Request)},
		{resty, "Request.Execute", takes(1, shape.Request)},
		{resty, "Client.SetBaseURL Client.SetProxy", takes(0, shape.Link)},
		{resty, methods("Client Request", "SetQueryParam SetQueryParams SetFormData"), takes(Each, shape.Value)},
		{resty, methods("Client Request", "SetPathParam"), op(FillEscaped, 1).and(1, shape.Value)},
		{resty, methods("Client Request", "SetPathParams"), op(FillEscaped, 0).and(0, shape.Value)},
		{resty, "Request.SetQueryString", takes(0, shape.Pairs)},
		{resty, "Request.SetBody", takes(0, shape.Body)},
	}
}

func fasthttpRequest(index int) Entry {
	return takes(index, shape.Request).and(index, shape.Normalized)
}

func fasthttpRows() []Row {
	const fasthttp = "github.com/valyala/fasthttp"
	return []Row{
		{fasthttp, "Get GetTimeout GetDeadline Post" + methods("Client HostClient", "Get GetTimeout GetDeadline Post"), fasthttpRequest(1)},
		{fasthttp, methods("Request RequestHeader", "SetRequestURI SetRequestURIBytes"), fasthttpRequest(0)},
		{fasthttp, methods("URI Client HostClient PipelineClient", PathSwitch), Entry{}},
		{fasthttp, "Request.SetBody Request.SetBodyString", takes(0, shape.Body)},
		{fasthttp, methods("RequestCtx", "Redirect RedirectBytes") + methods("URI", "Update UpdateBytes"), takes(0, shape.Link)},
		{fasthttp, methods("Request RequestHeader RequestCtx URI", "RequestURI"), yields(requestURI)},
		{fasthttp, "URI.String URI.FullURI", yields(URL)},
		{fasthttp, "RequestCtx.Host RequestCtx.Method URI.Host URI.Scheme", yields(address)},
		{fasthttp, "RequestCtx.Path", yields(requestPath)},
		{fasthttp, "URI.Path", yields(unknown(shape.Decoded, shape.Segments))},
		{fasthttp, "URI.PathOriginal", yields(escapedPath)},
		// These decode the path and encode it again: an escape is right there, and so is a raw '?'.
		{fasthttp, "URI.SetPath URI.SetPathBytes", takes(0, shape.Normalized)},
		{fasthttp, "URI.SetQueryString URI.SetQueryStringBytes", takes(0, shape.Query)},
		{fasthttp, "URI.QueryString Args.QueryString Args.String", yields(EncodedQuery)},
		{fasthttp, "AppendQuotedArg", yields(QueryEscape.Apply(unknown())).into(Appended).and(1, shape.Value)},
		{fasthttp, "Args.Parse Args.ParseBytes", takes(0, shape.Pairs)},
		{fasthttp, methods("Args", "Add AddBytesK AddBytesV AddBytesKV Set SetBytesK SetBytesV SetBytesKV"), takes(Each, shape.Value)},
		{fasthttp, methods("Args", "Peek PeekBytes PeekMulti PeekMultiBytes") + "RequestCtx.FormValue", yields(decoded)},
	}
}

func identifierRows() []Row {
	return []Row{
		{"github.com/google/uuid", "UUID UUID.String UUIDs.Strings NewString", yields(word)},
		{"github.com/google/uuid", "UUID.URN", yields(limited("-:", ""))},
		{"github.com/google/uuid", "Parse MustParse Validate", takes(0, shape.Checked)},
		{"github.com/gofrs/uuid", "UUID UUID.String", yields(word)},
		{"github.com/gofrs/uuid", "FromString", takes(0, shape.Checked)},
		{"github.com/satori/go.uuid", "UUID UUID.String", yields(word)},
		{"github.com/hashicorp/go-uuid", "GenerateUUID FormatUUID", yields(word)},
		{"github.com/oklog/ulid", "ULID ULID.String", yields(word)},
		{"github.com/oklog/ulid", "ParseStrict", takes(0, shape.Checked)}, // Parse lets any byte pass
		{"go.mongodb.org/mongo-driver/bson", "ObjectIDFromHex", takes(0, shape.Checked)},
		{"go.mongodb.org/mongo-driver/bson/primitive", "ObjectIDFromHex", takes(0, shape.Checked)},
		{"github.com/golang-jwt/jwt", "Token.SignedString Token.SigningString", yields(word)},
		{"github.com/opencontainers/go-digest", "Digest Digest.String Digest.Encoded Digest.Hex Algorithm.String", yields(limited(":", ""))},
		{"github.com/opencontainers/go-digest", "Parse", takes(0, shape.Checked)},
		{"github.com/rs/xid", "ID ID.String", yields(word)},
		{"github.com/rs/xid", "FromString", takes(0, shape.Checked)},
		{"github.com/segmentio/ksuid", "KSUID KSUID.String", yields(word)},
	}
}

// valueRows describe packages that write numbers, versions and languages.
func valueRows() []Row {
	const swag = "github.com/go-openapi/swag"
	return []Row{
		{"github.com/shopspring/decimal", methods("Decimal", "String StringFixed StringFixedBank StringFixedCash"), yields(word)},
		{"github.com/Masterminds/semver", "Version.String Version.Original", yields(limited("+-.", "a semantic version"))},
		{"golang.org/x/text/collate", "Collator.SortStrings", op(SortBy, 0)},
		{"golang.org/x/text/language", methods("Tag Base Script Region", "String") + "Base.ISO3 Region.ISO3", yields(word)},
		{swag, "FormatBool FormatFloat32 FormatFloat64 FormatInt8 FormatInt16 FormatInt32 FormatInt64", yields(word)},
		{swag, "FormatUint8 FormatUint16 FormatUint32 FormatUint64", yields(word)},
		{swag + "/conv", "FormatBool FormatFloat FormatInteger FormatUinteger", yields(word)},
	}
}

// loggerRows describe packages whose arguments are only shown to people.
func loggerRows() []Row {
	const (
		logrus = "github.com/sirupsen/logrus"

		formats = "Tracef Debugf Infof Printf Warnf Warningf Errorf"
		ends    = "Fatal Fatalln Panic Panicln"
	)
	return slices.Concat(glogRows("github.com/golang/glog"), glogRows("k8s.io/klog"), []Row{
		{"github.com/pkg/errors", "Errorf", takes(0, shape.Format)},
		{"github.com/pkg/errors", "Wrapf WithMessagef", takes(1, shape.Format)},
		{"github.com/pkg/errors", "*", Entry{}},
		{"golang.org/x/xerrors", "Errorf", takes(0, shape.Format)},
		{"golang.org/x/xerrors", "*", Entry{}},

		{"go.uber.org/zap", "Logger.Fatal Logger.Panic" + methods("SugaredLogger", ends+" Fatalf Fatalw Panicf Panicw"), op(Exit, 0)},
		{"go.uber.org/zap", "*", Entry{}},
		{logrus, formats + methods("Logger Entry", formats), takes(0, shape.Format)},
		{logrus, "Fatalf Panicf" + methods("Logger Entry", "Fatalf Panicf"), op(Exit, 0).and(0, shape.Format)},
		{logrus, ends + methods("Logger Entry", ends), op(Exit, 0)},
		{logrus, "*", Entry{}},
		{"github.com/rs/zerolog", "Event.Msgf", takes(0, shape.Format)},
		{"github.com/rs/zerolog", "*", Entry{}},
		{"github.com/rs/zerolog/log", "*", Entry{}},
		{"github.com/go-logr/logr", "*", Entry{}},
		{"github.com/hashicorp/go-hclog", "*", Entry{}},
	})
}

// glogRows hold for glog and for its fork klog.
func glogRows(glog string) []Row {
	return []Row{
		{glog, "Infof Warningf Errorf Verbose.Infof", takes(0, shape.Format)},
		{glog, "Fatalf Exitf", op(Exit, 0).and(0, shape.Format)},
		{glog, "Fatal Fatalln Exit Exitln", op(Exit, 0)},
		{glog, "*", Entry{}},
	}
}
