package known

import "github.com/urllint/urllint/internal/model/shape"

// The Readers of connection strings and addresses. A database driver goes by the name that sql.Open takes.
const (
	LibPQ   = "postgres"
	PGX     = "pgx"
	Migrate = "golang-migrate"
	GoGit   = "go-git"
)

// The Readers of the names of objects in a bucket.
const (
	NewObject      = "an object that is stored"
	ExistingObject = "an object that is looked up"
)

// NamesObject reports whether a Reader takes the name of an object, which is no URL whatever it looks like.
func NamesObject(reader string) bool { return reader == NewObject || reader == ExistingObject }

// connectionRows describe the packages that read connection strings.
func connectionRows() []Row {
	const (
		pq      = "github.com/lib/pq"
		pgx     = "github.com/jackc/pgx"
		migrate = "github.com/golang-migrate/migrate"
	)
	return []Row{
		// The string may be "host=… password=…" as well as a URL.
		{pq, "Open NewConnector NewConfig NewListener Driver.Open", takes(0, shape.Elsewhere).readBy(LibPQ)},
		{pq, "DialOpen NewDialListener", takes(1, shape.Elsewhere).readBy(LibPQ)},
		{pq, "ParseURL", takes(0, shape.Link).readBy(LibPQ)},

		{pgx, "ParseConfig ParseConfigWithOptions", takes(0, shape.Elsewhere).readBy(PGX)},
		{pgx, "Connect Connect2 ConnectWithOptions", takes(1, shape.Elsewhere).readBy(PGX)},
		{pgx + "/pgconn", "ParseConfig ParseConfigWithOptions", takes(0, shape.Elsewhere).readBy(PGX)},
		{pgx + "/pgconn", "Connect Connect2 ConnectWithOptions", takes(1, shape.Elsewhere).readBy(PGX)},
		{pgx + "/pgxpool", "ParseConfig", takes(0, shape.Elsewhere).readBy(PGX)},
		{pgx + "/pgxpool", "New New2", takes(1, shape.Elsewhere).readBy(PGX)},

		{"github.com/redis/go-redis", "ParseURL ParseClusterURL ParseFailoverURL", takes(0, shape.Link)},
		{"github.com/streadway/amqp", "Dial DialTLS DialConfig ParseURI", takes(0, shape.Link)},

		// It hands a postgres:// URL to lib/pq. What follows mysql:// is a DSN, whose credentials it decodes with url.QueryUnescape.
		{migrate, "New", takes(0, shape.Link).and(1, shape.Link).readBy(Migrate)},
		{migrate, "NewWithDatabaseInstance", takes(0, shape.Link)},
		{migrate, "NewWithSourceInstance", takes(2, shape.Link).readBy(Migrate)},
	}
}

// gitRows describe go-git. The address of a repository may be "git@host:path" or a folder as well as a URL.
func gitRows() []Row {
	const (
		git       = "github.com/go-git/go-git"
		transport = git + "/plumbing/transport"
	)
	repository := takes(0, shape.Elsewhere).readBy(GoGit)
	return []Row{
		{git, "CloneOptions.URL" + methods("FetchOptions PullOptions PushOptions", "RemoteURL"), repository},
		{git + "/config", "RemoteConfig.URLs", repository},
		{transport, "NewEndpoint", repository},
		{transport, "ProxyOptions.URL", takes(0, shape.Link)},
		{transport, "ProxyOptions.Username ProxyOptions.Password Endpoint.User Endpoint.Password", takes(0, shape.Value)},
	}
}

// minioRows describe the client of minio-go, which escapes the names of objects.
func minioRows() []Row {
	const minio = "github.com/minio/minio-go"
	stores := func(index int) Entry { return takes(index, shape.Value).readBy(NewObject) }
	looksUp := func(index int) Entry { return takes(index, shape.Value).readBy(ExistingObject) }
	return []Row{
		{minio, methods("Client", "PutObject FPutObject AppendObject PresignedPutObject") + methods("Core", "PutObject NewMultipartUpload"), stores(2)},
		{minio, "CopyDestOptions.Object PostPolicy.SetKey", stores(0)},
		{minio, methods("Client", "GetObject FGetObject StatObject RemoveObject PresignedGetObject PresignedHeadObject") + "Core.GetObject", looksUp(2)},
		{minio, methods("Client", "GetObjectTagging PutObjectTagging RemoveObjectTagging"), looksUp(2)},
		{minio, "CopySrcOptions.Object ListObjectsOptions.Prefix ListObjectsOptions.StartAfter", looksUp(0)},
	}
}

// objectStoreRows describe the helpers of the AWS SDKs and minio-go.
func objectStoreRows() []Row {
	const s3utils = "github.com/minio/minio-go/pkg/s3utils"
	// EscapePath can be told to escape '/' too. Taking it to keep '/' reports less.
	path := func(name string) Entry {
		t := QueryEscape
		t.Keeps, t.Marks, t.Source = t.Keeps.With("/"), shape.Escaped, name
		return escapes(0, t)
	}
	return []Row{
		{"github.com/aws/aws-sdk-go/aws", "String StringValue", op(Same, 0)},
		{"github.com/aws/aws-sdk-go-v2/aws", "String ToString", op(Same, 0)},
		{"github.com/aws/aws-sdk-go/private/protocol/rest", "EscapePath", path("rest.EscapePath")},
		{"github.com/aws/smithy-go/encoding/httpbinding", "EscapePath", path("httpbinding.EscapePath")},
		{s3utils, "EncodePath", path("s3utils.EncodePath")},
		{s3utils, "QueryEncode", yields(EncodedQuery).and(0, shape.Value)},
	}
}
