//! A static file server for this machine alone. It sends no header that a plain static host would not.

use std::fs;
use std::io::Cursor;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, Server};

const USUAL_PORT: u16 = 8080;

pub fn serve(folder: &Path, port: Option<u16>) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => (USUAL_PORT..USUAL_PORT + 100).find_map(|port| bind(port).ok()).context("no free port; use --port")?,
    };
    println!("Outpost is at http://localhost:{}/ (Ctrl-C stops it)", listener.local_addr()?.port());
    for request in Server::from_listener(listener, None).map_err(|error| anyhow!(error))?.incoming_requests() {
        let response = file_response(folder, request.url());
        let response = response.unwrap_or_else(|| Response::from_string("Not found").with_status_code(404));
        // A browser that has hung up is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file_response(folder: &Path, url: &str) -> Option<Response<Cursor<Vec<u8>>>> {
    let path = file_for(folder, url)?;
    let header = Header::from_bytes("Content-Type", media_type(&path)).ok()?;
    Some(Response::from_data(fs::read(&path).ok()?).with_header(header))
}

/// `None` for an address that would lead out of the folder.
fn file_for(folder: &Path, url: &str) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in url.split('?').next()?.split('/').filter(|part| !part.is_empty()) {
        if part.starts_with('.') || part.contains(['\\', ':']) {
            return None;
        }
        path.push(part);
    }
    Some(if path.is_dir() { path.join("index.html") } else { path })
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "json" | "webmanifest" => "application/json",
        "csv" | "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_stay_inside_the_folder() {
        let folder = Path::new("src");
        assert_eq!(file_for(folder, "/?x=1"), Some(folder.join("index.html")));
        assert_eq!(file_for(folder, "//a/b.js?v=../1"), Some(folder.join("a").join("b.js")));
        for url in ["/../Cargo.toml", "/a/../../b", "/a\\..\\b", "/C:/b"] {
            assert_eq!(file_for(folder, url), None, "{url}");
        }
    }
}
