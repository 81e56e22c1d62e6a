// An implicitly unwrapped optional stays optional until a plain value is needed.
final class Form {
    var title: String!
    var fields: [String]! = []
    func load() { title = "Sign in" }
}
func shout(_ text: String) -> String { text.uppercased() }
let form = Form()
print(form.title == nil, form.title?.count as Any, form.title ?? "untitled")
form.load()
let copy = form.title
print(copy as Any, form.title.count, shout(form.title), form.title + "!")
form.fields.append("email")
print(form.fields[0], form.fields!)
if let title = form.title { print(title) }
var scores = ["a": [1]]
scores["a"]!.append(2)
scores["a"]![0] += 10
print(scores, Int("12")! + 1)
