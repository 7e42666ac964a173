#!/usr/bin/env bash
# A throwaway PostgreSQL on loopback, for tests and benchmarks. It takes only TLS connections.
#
#   tests/postgres.sh start FOLDER PORT    create it if need be, start it, and print its URL
#   tests/postgres.sh stop FOLDER          stop it as a crash would
#   tests/postgres.sh pool FOLDER PORT POOL_PORT SETTING...    run PgBouncer in front of it, until killed
set -euo pipefail

folder=$2
PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1):$PATH:/usr/sbin
password=throwaway-password

# PostgreSQL refuses to run as root.
as_owner() {
    if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi
}

create() {
    if [ "$(id -u)" = 0 ]; then chown postgres .; fi
    echo "$password" >password
    as_owner initdb --pgdata=data --username=nimbot --pwfile=password --auth=password --encoding=UTF8 --no-sync
    as_owner openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE \
        -keyout data/server.key -out data/server.crt 2>/dev/null
    echo 'hostssl all all 127.0.0.1/32 password' >data/pg_hba.conf
}

mkdir -p "$folder"
cd "$folder"
case $1 in
start)
    [ -d data ] || create >/dev/null
    as_owner pg_ctl start --silent --pgdata=data --log=log \
        --options="-h 127.0.0.1 -p $3 -k '' -c ssl=on -c max_connections=300" >/dev/null
    echo "postgres://nimbot:$password@127.0.0.1:$3/postgres?sslmode=require"
    ;;
stop) as_owner pg_ctl stop --silent --pgdata=data --mode=immediate ;;
pool)
    echo "\"nimbot\" \"$password\"" >users
    printf '%s\n' '[databases]' "* = host=127.0.0.1 port=$3" '[pgbouncer]' listen_addr=127.0.0.1 "listen_port=$4" \
        unix_socket_dir= auth_type=plain auth_file=users server_tls_sslmode=require "${@:5}" >pgbouncer.ini
    if [ "$(id -u)" = 0 ]; then echo user=postgres >>pgbouncer.ini; fi
    exec pgbouncer --quiet pgbouncer.ini
    ;;
*) exit 2 ;;
esac
