// A date is a number of seconds that compares, adds and prints in UTC.
import Foundation

let launch = Date(timeIntervalSince1970: 1_700_000_000)
let later = launch.addingTimeInterval(90 * 60)
print(launch, later, launch - 86_400)
print(later.timeIntervalSince(launch), launch.distance(to: later) / 3600, launch.timeIntervalSinceReferenceDate)
print(launch < later, launch == later - 5400, launch.compare(later) == .orderedAscending, max(launch, later))
print(Date(timeIntervalSinceReferenceDate: 0), Date(timeInterval: -60, since: launch), Date.distantFuture > later)
var moving = launch
moving += 30
moving.addTimeInterval(0.5)
print(moving.timeIntervalSince1970, (launch...later).contains(moving), [later, launch].sorted())
let interval = DateInterval(start: launch, duration: 3600)
print(interval.end, interval.contains(later), interval.intersects(DateInterval(start: moving, end: later)))
