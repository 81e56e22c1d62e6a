// A missing member becomes a subscript by its name, and a declared one is preferred.
@dynamicMemberLookup
struct Settings {
    var values: [String: String] = [:]
    var count: Int { values.count }
    subscript(dynamicMember name: String) -> String? {
        get { values[name] }
        set { values[name] = newValue }
    }
}
@dynamicMemberLookup
struct Route {
    var parts: [String] = []
    subscript(dynamicMember part: String) -> Route { Route(parts: parts + [part]) }
}
@dynamicCallable
struct Query {
    func dynamicallyCall(withKeywordArguments pairs: KeyValuePairs<String, Int>) -> String {
        pairs.map { "\($0.key)=\($0.value)" }.joined(separator: "&")
    }
}
var settings = Settings()
settings.theme = "dark"
settings.theme?.append("er")
print(settings.theme as Any, settings.font as Any, settings.count)
print(Route().users.me.posts.parts, Query()(page: 2, size: 10))
