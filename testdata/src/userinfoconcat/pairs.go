package userinfoconcat

import "fmt"

func PairInFormat(user, secret, host string) string {
	return fmt.Sprintf("sqlserver://%s:%s@%s", user, secret, host) // want "userinfo-concat"
}

func PairInSum(user, secret, host string) string {
	return "amqp://" + user + ":" + secret + "@" + host // want "userinfo-concat"
}

func PairNumbered(user, secret, host string) string {
	return fmt.Sprintf("amqp://%[2]s:%[3]s@%[1]s", host, user, secret) // want "userinfo-concat"
}

func PairApart(user, secret, host string) string {
	return "amqp://" + user + "-ro:" + secret + "@" + host // want "userinfo-concat"
}
