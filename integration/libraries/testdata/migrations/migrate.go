// Package migrations gives MySQL credentials to golang-migrate. Unlike the driver, that decodes them, and a '+' in them too.
package migrations

import (
	"database/sql"
	"fmt"
	"net/url"

	"github.com/golang-migrate/migrate/v4"
)

func MigrateFaults(user, password, address string) {
	migrate.New("file://m", "mysql://u:"+password+"@tcp(db:3306)/shop")                           // want `userinfo-concat: .*golang-migrate decodes`
	migrate.New("file://m", fmt.Sprintf("mysql://%s:%s@tcp(%s)/shop", user, password, address))   // want `userinfo-concat`
	migrate.New("file://m", "mysql://u:"+password+"@"+address+"/shop")                            // want `userinfo-concat: .*golang-migrate decodes`
	migrate.New("file://m", "mysql://u:"+url.PathEscape(password)+"@tcp(db)/shop")                // want `wrong-escape: .*leaves '\+' raw`
	migrate.New("file://m", "mysql://"+url.UserPassword(user, password).String()+"@tcp(db)/shop") // want `wrong-escape: .*\(no fix\)`
}

func MigrateSharesADSN(password string) {
	dsn := "u:" + password + "@tcp(db:3306)/shop" // want `userinfo-concat: .*\(no fix\)`
	sql.Open("mysql", dsn)
	migrate.New("file://m", "mysql://"+dsn)
}

func MigrateSilent(password, dsn string) {
	migrate.New("file://m", "mysql://u:secret@tcp(db:3306)/shop")
	migrate.New("file://m", "mysql://"+dsn)
	migrate.New("file://m", "mysql://u:"+url.QueryEscape(password)+"@/shop")
	migrate.New("file://m", "mysql://"+DataSource(password))
	sql.Open("mysql", "u:"+password+"@tcp(db:3306)/shop")
}

func DataSource(password string) string {
	return "u:" + url.QueryEscape(password) + "@tcp(db:3306)/shop"
}
