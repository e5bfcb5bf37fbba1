# The bot, the web server and the workers, on PostgreSQL and Redis. See docs/running.md.
name: ownwords

x-environment: &environment
  DATABASE_URL: postgresql://ownwords:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres/ownwords
  REDIS_URL: redis://redis:6379/0
  OWNWORDS_METHOD: ${OWNWORDS_METHOD:-}
  OWNWORDS_PUBLIC_URL: ${OWNWORDS_PUBLIC_URL:-}
  OWNWORDS_PORT: ${OWNWORDS_PORT:-8000}
  OWNWORDS_COURSE_CREATORS: ${OWNWORDS_COURSE_CREATORS:-}
  OWNWORDS_QUIET_HOURS: ${OWNWORDS_QUIET_HOURS:-}
  OWNWORDS_LANGUAGE: ${OWNWORDS_LANGUAGE:-}
  # With no value, it is passed on only if it is set.
  TELEGRAM_WEBHOOK_SECRET:
  OWNWORDS_HELP_TEXT:
  OWNWORDS_METRICS_TOKEN:
  OWNWORDS_RETENTION_DAYS:
  OWNWORDS_MODEL_DIR:
  OWNWORDS_MULTILINGUAL_MODEL_DIR:
  OWNWORDS_INTENT_MODEL_DIR:
  OWNWORDS_SECOND_READER_URL:
  OWNWORDS_SECOND_READER_MODEL:
  OWNWORDS_SECOND_READER_KEY:
  OWNWORDS_SECOND_READER_TIMEOUT:
  OWNWORDS_SECOND_READER_DAILY_CAP:
  HTTPS_PROXY:
  HTTP_PROXY:
  NO_PROXY:

x-ownwords: &ownwords
  build: .
  init: true
  # Time to finish the answer that is being graded, and the replies that are on their way.
  stop_grace_period: 30s
  restart: unless-stopped
  environment: *environment
  volumes:
    - data:/data
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-health: &health
  interval: 15s
  timeout: 15s
  retries: 3
  start_period: 1m

services:
  migrate:
    <<: *ownwords
    command: [ownwords, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  bot:
    <<: *ownwords
    command: [ownwords, bot]
    environment:
      <<: *environment
      TELEGRAM_BOT_TOKEN:
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
    healthcheck:
      <<: *health
      test: [CMD, ownwords, health, bot]

  web:
    <<: *ownwords
    command: [ownwords, web]
    ports:
      - 127.0.0.1:${OWNWORDS_PORT:-8000}:${OWNWORDS_PORT:-8000}
    healthcheck:
      <<: *health
      test: [CMD, ownwords, health, web]

  worker:
    <<: *ownwords
    command: [ownwords, worker]
    volumes:
      - data:/data
      - models:/models
    healthcheck:
      <<: *health
      test: [CMD, ownwords, health, worker]
      # The first start may download the grader's model.
      start_period: 20m

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ownwords
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *health
      # Over TCP, because the server that first fills the volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ownwords]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing here needs saving: whatever Redis loses is enqueued again from PostgreSQL.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  models:
  postgres:
