// Package escapednames stores its objects under escaped names, so it must look them up by those.
package escapednames

import (
	"context"
	"net/url"

	"github.com/minio/minio-go/v7"
)

func Put(ctx context.Context, c *minio.Client, name, file string) {
	put(ctx, c, url.PathEscape(name), file)
}

func put(ctx context.Context, c *minio.Client, name, file string) {
	c.FPutObject(ctx, "bucket", name, file, minio.PutObjectOptions{})
}

func Get(ctx context.Context, c *minio.Client, name string) {
	c.GetObject(ctx, "bucket", url.PathEscape(name), minio.GetObjectOptions{})
	_ = minio.CopySrcOptions{Bucket: "bucket", Object: url.PathEscape(name)}
}
