package shop;

import io.reactivex.rxjava3.core.Completable;
import io.reactivex.rxjava3.core.Observable;
import java.util.Map;
import retrofit2.Call;
import retrofit2.Retrofit;
import retrofit2.adapter.rxjava2.RxJava2CallAdapterFactory;
import retrofit2.adapter.rxjava3.RxJava3CallAdapterFactory;
import retrofit2.http.GET;
import retrofit2.http.Path;
import retrofit2.http.Query;
import retrofit2.http.QueryMap;

/** Retrofit. `encoded = true` promises what no caller does. */
public interface Orders {
  static Orders at(String base) {
    return new Retrofit.Builder()
        .baseUrl(base + "/")
        .addCallAdapterFactory(RxJava2CallAdapterFactory.create())
        .addCallAdapterFactory(RxJava3CallAdapterFactory.create())
        .build()
        .create(Orders.class);
  }

  @GET("orders/{id}")
  Call<Void> order(@Path("id") String id);

  @GET("orders/{id}/receipt")
  Completable receipt(@Path(value = "id", encoded = true) String id);

  @GET("orders")
  Observable<Void> search(@QueryMap(encoded = true) Map<String, String> filters);

  @GET("orders/count")
  io.reactivex.Single<Void> count(@Query(value = "buyer", encoded = true) String buyer);
}
