//! The HTTP side: what is answered, and with which headers.

use std::convert::Infallible;
use std::sync::Mutex;

use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::page;
use crate::classroom::locked;
use crate::classroom::throttle::throttled;
use crate::text::Lang;

/// For the request's line and all its headers.
pub const MOST_HEADER_BYTES: usize = 16 << 10;

/// Answers one request. If it asks for a WebSocket, returns that, and the code in its address.
pub async fn answer(stream: TcpStream, usual_lang: Lang) -> Option<(Upgraded, String)> {
    let upgrade = Mutex::new(None::<(OnUpgrade, String)>);
    let service = service_fn(|mut request: Request<Incoming>| {
        let mut response = respond(&request, usual_lang).unwrap_or_else(refusal);
        if response.status() == StatusCode::SWITCHING_PROTOCOLS {
            let code = last_segment(&request).to_owned();
            *locked(&upgrade) = Some((hyper::upgrade::on(&mut request), code));
        } else {
            // An idle connection would hold one of the places for logins.
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            add_safety_headers(&mut response, host(&request).unwrap_or_default());
        }
        std::future::ready(Ok::<_, Infallible>(response))
    });
    let connection = http1::Builder::new()
        .max_buf_size(MOST_HEADER_BYTES)
        .max_header_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(throttled(stream)?), service);
    connection.with_upgrades().await.ok()?;
    let (upgraded, code) = locked(&upgrade).take()?;
    Some((upgraded.await.ok()?, code))
}

fn respond(request: &Request<Incoming>, usual_lang: Lang) -> Result<Response<String>, StatusCode> {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return Err(StatusCode::METHOD_NOT_ALLOWED);
    }
    let host = host(request).ok_or(StatusCode::BAD_REQUEST)?;
    if request.headers().contains_key(header::UPGRADE) {
        // Any site can open a WebSocket to any address, and only this header tells which one did.
        let origin = text(request, header::ORIGIN).and_then(|origin| origin.split_once("://"));
        if !origin.is_some_and(|(_, origin)| origin.eq_ignore_ascii_case(host)) {
            return Err(StatusCode::FORBIDDEN);
        }
        return create_response_with_body(request, String::new).or(Err(StatusCode::BAD_REQUEST));
    }
    let lang = text(request, header::ACCEPT_LANGUAGE).and_then(preferred_lang);
    let (kind, body) = page::file(last_segment(request), lang.unwrap_or(usual_lang))
        .ok_or(StatusCode::NOT_FOUND)?;
    let mut response = Response::new(body);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    Ok(response)
}

fn refusal(status: StatusCode) -> Response<String> {
    let mut response = Response::new(format!("{status}\n"));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain"));
    response
}

fn add_safety_headers(response: &mut Response<String>, host: &str) {
    // Older Safaris do not count a WebSocket to the same host as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self' ws://{host} wss://{host}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, &policy[..]),
        // The address holds the join code.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let valid = headers.into_iter().filter_map(|(name, value)| Some((name, value.parse().ok()?)));
    response.headers_mut().extend::<Vec<(_, HeaderValue)>>(valid.collect());
}

fn text(request: &Request<Incoming>, name: header::HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

/// The name and port that the browser asked for, if that is all that its header holds.
fn host(request: &Request<Incoming>) -> Option<&str> {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "._-:[]".contains(sign);
    text(request, header::HOST).filter(|host| host.chars().all(is_plain))
}

/// Only this counts, so that a proxy can put the class under any path.
fn last_segment(request: &Request<Incoming>) -> &str {
    request.uri().path().trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

/// The first of ours. Browsers list languages in the order of preference.
fn preferred_lang(accepted: &str) -> Option<Lang> {
    accepted.split(',').find_map(|entry| Lang::of_locale(entry.split(';').next()?.trim()))
}
