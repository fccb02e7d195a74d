# Names for generated code. Every entity takes a plain "s" in the plural.
entity: [account, alert, article, asset, booking, bucket, channel, comment, coupon, customer, device, event, folder, invoice, job, lesson, member, message, order, packet, parcel, patient, payment, player, product, record, report, request, review, route, sample, sensor, session, shipment, task, ticket, track, upload, vehicle, vendor]
number: [amount, balance, cost, depth, duration, height, length, level, offset, price, priority, quantity, rank, rating, score, size, speed, volume, weight, width]
label: [author, category, city, code, colour, email, group, kind, label, locale, name, owner, region, slug, source, status, tag, title, token, zone]
state: [active, archived, blocked, broken, cached, closed, dirty, expired, hidden, locked, pending, ready, stale, urgent, valid, verified]
verb: [apply, check, export, flush, handle, index, merge, notify, process, publish, refresh, render, restore, send, submit, sync, update, validate]
fetch: [fetch, find, get, load, lookup, query, read, resolve]
total: [acc, result, running, subtotal, tally, total]
store: [backend, cache, client, db, gateway, registry, repo, storage]
