// The first catch clause whose pattern matches takes the error; the rest pass it outwards.
enum NetworkError: Error {
    case offline, timeout
    case status(Int)
}
struct ParseError: Error {
    let line: Int
}
struct Unknown: Error {}
func attempt(_ failure: Error?) throws {
    do {
        if let failure { throw failure }
        print("fine")
    } catch NetworkError.status(let code) where code >= 500 {
        print("server", code)
    } catch NetworkError.offline, NetworkError.timeout {
        print("unreachable")
    } catch let error as ParseError {
        print("line", error.line)
    } catch is NetworkError {
        print("other network error")
    }
}
let failures: [Error?] = [
    nil, NetworkError.status(503), NetworkError.status(404), NetworkError.timeout, ParseError(line: 3), Unknown(),
]
for failure in failures {
    do { try attempt(failure) } catch { print("escaped", error) }
}
