# A throwaway Invoice Ninja. docker.py sets the NINJA_ variables for `up`;
# `down` runs without them, so each has a default.
services:
  app:
    image: invoiceninja/invoiceninja-debian:5.11.61-d
    environment:
      APP_ENV: production # only then is the database migrated and the account made
      APP_URL: http://127.0.0.1:${NINJA_PORT:-8012}
      APP_KEY: ${NINJA_KEY:-}
      APP_DEBUG: "false"
      REQUIRE_HTTPS: "false"
      IS_DOCKER: "true"
      IN_USER_EMAIL: ${NINJA_USER:-}
      IN_PASSWORD: ${NINJA_PASSWORD:-}
      DB_CONNECTION: mysql
      DB_HOST: mysql
      DB_PORT: "3306"
      DB_DATABASE: ninja
      DB_USERNAME: ninja
      DB_PASSWORD: ${NINJA_DB_PASSWORD:-}
      REDIS_HOST: redis
      CACHE_DRIVER: redis
      QUEUE_CONNECTION: redis
      SESSION_DRIVER: redis
      FILESYSTEM_DISK: debian_docker
      MAIL_MAILER: log # an agent will press "Email Invoice"
      MAIL_FROM_ADDRESS: billing@example.com
      PDF_GENERATOR: snappdf
      SNAPPDF_CHROMIUM_PATH: /usr/bin/google-chrome-stable
      SCOUT_DRIVER: "null"
      SENTRY_LARAVEL_DSN: "" # if it is not set, errors are reported to the makers
    volumes:
      - public:/var/www/html/public
      - storage:/var/www/html/storage
    depends_on:
      mysql: { condition: service_healthy }
      redis: { condition: service_healthy }

  nginx:
    image: nginx:alpine
    ports:
      - 127.0.0.1:${NINJA_PORT:-8012}:80
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - public:/var/www/html/public:ro
      - storage:/var/www/html/storage:ro
    depends_on: [app]

  mysql:
    image: mysql:8
    environment:
      MYSQL_DATABASE: ninja
      MYSQL_USER: ninja
      MYSQL_PASSWORD: ${NINJA_DB_PASSWORD:-}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    healthcheck:
      # Over TCP: the temporary server that initialises the data listens only on a socket.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]
      interval: 2s
      retries: 120

  redis:
    image: redis:alpine
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  public:
  storage:
