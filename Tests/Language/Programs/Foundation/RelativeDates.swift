// A date is written by its distance from the present, rounded to one unit.
import Foundation

let english = Locale(identifier: "en_US")
let distances: [Double] = [-30.2, -100, -3000, -3590, -3700, -6000, -259_205, 7230]
for seconds in distances {
    let date = Date(timeIntervalSinceNow: seconds)
    print(date.formatted(.relative(presentation: .numeric).locale(english)))
}
print(
    Date(timeIntervalSinceNow: -86_400).formatted(.relative(presentation: .named).locale(Locale(identifier: "de_DE"))))
