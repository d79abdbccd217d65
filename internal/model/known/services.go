package known

import "github.com/urllint/urllint/internal/model/shape"

// LibPQ is the driver name of lib/pq.
const LibPQ = "postgres"

// connectionRows describe the packages that read connection strings.
func connectionRows() []Row {
	const (
		pq      = "github.com/lib/pq"
		migrate = "github.com/golang-migrate/migrate"
	)
	return []Row{
		// The string may be "host=… password=…" as well as a URL.
		{pq, "Open NewConnector NewConfig NewListener Driver.Open", takes(0, shape.Elsewhere).readBy(LibPQ)},
		{pq, "DialOpen NewDialListener", takes(1, shape.Elsewhere).readBy(LibPQ)},
		{pq, "ParseURL", takes(0, shape.Link).readBy(LibPQ)},

		{"github.com/redis/go-redis", "ParseURL ParseClusterURL ParseFailoverURL", takes(0, shape.Link)},
		{"github.com/streadway/amqp", "Dial DialTLS DialConfig ParseURI", takes(0, shape.Link)},

		// It hands a postgres:// URL to lib/pq. Its other drivers have schemes of their own.
		{migrate, "New", takes(0, shape.Link).and(1, shape.Link).readBy(LibPQ)},
		{migrate, "NewWithDatabaseInstance", takes(0, shape.Link)},
		{migrate, "NewWithSourceInstance", takes(2, shape.Link).readBy(LibPQ)},
	}
}

// objectStoreRows describe the AWS SDKs and minio-go.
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
