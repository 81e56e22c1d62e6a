// A URL gives its parts, and makes new URLs from them.
import Foundation

let url = URL(string: "https://al@example.com:8443/docs/My%20Guide.pdf?page=2#top")!
print(url.scheme as Any, url.host as Any, url.port as Any, url.user as Any, url.query as Any, url.fragment as Any)
print(url.path, url.path(), url.pathComponents, url.lastPathComponent, url.pathExtension)
let base = URL(string: "https://example.com/api")!
let image = base.appendingPathComponent("a b").appendingPathExtension("png")
print(image, image.deletingPathExtension().lastPathComponent, image.deletingLastPathComponent())
print(base.appending(path: "users/1").appending(queryItems: [URLQueryItem(name: "q", value: "x y")]).absoluteString)
print(URL(string: "../up", relativeTo: URL(string: "https://example.com/a/b/c"))?.absoluteString ?? "")
print(URL(string: "") == nil, base == URL(string: "https://example.com/api"), [base], base.host() ?? "")
let file = URL(fileURLWithPath: "/photos/cat.jpeg")
print(file, file.isFileURL, base.isFileURL)
