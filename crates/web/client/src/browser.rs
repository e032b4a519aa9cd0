use ureq::http::{Request, Response};

use crate::values;

#[derive(Clone)]
pub struct Browser {
    pub port: u16,
    pub headers: Vec<(&'static str, String)>,
}

impl Browser {
    /// Fetches a page, for its cookie.
    pub fn new(port: u16) -> Self {
        let stranger = Self { port, headers: Vec::new() };
        let welcome = stranger.get("/records");
        let cookie = welcome.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        stranger.with("cookie", cookie)
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut headers = self.headers.clone();
        headers.push((header, value.into()));
        Self { headers, port: self.port }
    }

    pub fn get(&self, path: &str) -> Response<String> {
        self.request("GET", path, &[])
    }

    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> Response<String> {
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0);
        let agent = config.http_status_as_error(false).build().new_agent();
        let mut request =
            Request::builder().method(method).uri(format!("http://127.0.0.1:{}{path}", self.port));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let response = agent.run(request.body(body).unwrap()).unwrap();
        response.map(|mut body| body.read_to_string().unwrap())
    }

    /// Posts a multipart form. The key `field/name` sends its value as a file of that name.
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Response<String> {
        let part = |(key, value): &(&str, &str)| {
            let key = key.replace('/', "\"; filename=\"");
            format!("--cut\r\nContent-Disposition: form-data; name=\"{key}\"\r\n\r\n{value}\r\n")
        };
        let body = fields.iter().map(part).collect::<String>() + "--cut--\r\n";
        self.with("content-type", "multipart/form-data; boundary=cut").request(
            "POST",
            path,
            body.as_bytes(),
        )
    }

    /// Opens a table, and gives its path.
    pub fn open(&self, game: &str, fields: &[(&str, &str)]) -> String {
        let response = self.submit(&format!("/new/{game}"), fields);
        assert_eq!(response.status(), 303, "{}", response.body());
        response.headers()["location"].to_str().unwrap().into()
    }

    /// The same visitor at another server.
    pub fn at(&self, port: u16) -> Self {
        Self { port, ..self.clone() }
    }

    pub fn page(&self, path: &str) -> String {
        let response = self.get(path);
        assert_eq!(response.status(), 200, "{}", response.body());
        response.into_body()
    }

    pub fn post(&self, path: &str, form: &str) -> Response<String> {
        self.with("content-type", "application/x-www-form-urlencoded").request(
            "POST",
            path,
            form.as_bytes(),
        )
    }

    pub fn invitation(&self, table: &str) -> String {
        values(&self.page(table), "?join=").next().unwrap().into()
    }

    pub fn join(&self, table: &str, invitation: &str, name: &str) -> Response<String> {
        let fields = [("do", "join"), ("invitation", invitation), ("name", name)];
        self.post(table, &serde_urlencoded::to_string(fields).unwrap())
    }

    pub fn record(&self, table: &str) -> serde_json::Value {
        serde_json::from_str(&self.page(&format!("{table}/record"))).unwrap()
    }

    /// Ends the game, and gives the moves that were made in it.
    pub fn concede_and_list_moves(&self, table: &str) -> Vec<String> {
        assert_eq!(self.post(table, "do=concede").status(), 303);
        let steps = self.record(table)["steps"].as_array().unwrap().clone();
        steps.iter().filter_map(|step| Some(step["move"].as_str()?.into())).collect()
    }
}
