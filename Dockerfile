FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/ownwords UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /src
# Dependencies first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
# A new named volume takes its owner from the folder that it covers.
RUN useradd --create-home --uid 10001 ownwords \
    && install -d -m 700 -o ownwords -g ownwords /data /models
COPY --from=build /opt/ownwords /opt/ownwords
ENV PATH=/opt/ownwords/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    OWNWORDS_HOME=/data \
    OWNWORDS_CACHE=/models \
    OWNWORDS_HOST=0.0.0.0
USER ownwords
WORKDIR /data
EXPOSE 8000
CMD ["ownwords", "--help"]
